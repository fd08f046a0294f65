"""Release notes, digests and the Atom feed, read by parsers that share no code with keygrace."""

import json
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import feedparser  # type: ignore[import-untyped]
import pytest
from markdown_it import MarkdownIt
from product import BINARY, Server, run

MARKUP = '<img src=x> <!channel> @here **bold** [a](b) ![c](d) _e_ ~~f~~ &amp; ]]> "鍵🔑"'
KEY = "odd.test/[a](b)_&_c"
SOURCE = "https://docs.odd.test/a)b(c?d=1&e=2"


@pytest.fixture
def odd(server: Server) -> Server:
    """A server with a project that has markup wherever a maintainer may write text."""
    entry = {
        "key": KEY,
        "kind": "label",
        "stage": "alpha",
        "deprecated": "2025-01-31",
        "removal_planned": "2025-03-01",
        "owner": MARKUP,
        "note": f"{MARKUP}\n# heading",
        "sources": [SOURCE],
        "replaced_by": [{"key": "odd.test/new", "manual": MARKUP}],
    }
    project = {"project": "odd", "timeline": "dates", "entries": [entry]}
    server.client.post("/v1/apply", params={"reason": MARKUP}, json=project).raise_for_status()
    return server


def printed(server: Server, folder: Path, command: str) -> str:
    return run(BINARY, *command.split(), "--registry", server.url, "--date", "2025-02-01", folder=folder)


def rendered(markdown: str) -> ElementTree.Element:
    html = MarkdownIt("commonmark").enable(["strikethrough", "table"]).render(markdown)
    return ElementTree.fromstring(f"<body>{html}</body>")


def test_users_text_stays_text_in_release_notes(odd: Server, tmp_path: Path) -> None:
    page = rendered(printed(odd, tmp_path, "upgrade odd 2025-01-01 2025-02-01 --format markdown"))
    assert {it.tag for it in page.iter()} == {"body", "h2", "h3", "p", "ul", "li", "a", "code", "strong"}
    assert "".join(page.itertext()).count(MARKUP) == 3
    assert [it.text for it in page.iter("strong")] == ["Change it by hand:"]
    assert [("".join(it.itertext()), it.get("href")) for it in page.iter("a")] == [
        (KEY, SOURCE.replace("(", "%28").replace(")", "%29"))
    ]


def test_users_text_stays_text_in_a_digest_and_its_link_opens_the_entry(odd: Server, tmp_path: Path) -> None:
    page = rendered(printed(odd, tmp_path, "deadlines --project odd --within 30d --format markdown"))
    assert {it.tag for it in page.iter()} == {"body", "p", "strong", "ul", "li", "a", "code"}
    assert MARKUP in "".join(page.itertext()) and "@here" in [it.text for it in page.iter("code")]
    (link,) = page.iter("a")
    assert "odd.test/new" in odd.client.get(link.attrib["href"]).raise_for_status().text

    message = json.loads(printed(odd, tmp_path, "deadlines --project odd --format slack"))
    assert message["mrkdwn"] is False and "&lt;!channel&gt;" in message["text"] and "<" not in message["text"]


def feed(server: Server, **query: str) -> Any:
    answer = server.client.get("/v1/revisions", params={"format": "atom", **query}).raise_for_status()
    parsed = feedparser.parse(answer.content, response_headers=dict(answer.headers))
    assert not parsed.bozo and parsed.version == "atom10"
    assert parsed.feed.id and parsed.feed.title and parsed.feed.updated_parsed
    return parsed


def test_the_feed_has_a_projects_revisions_with_the_newest_first(odd: Server) -> None:
    (first,) = feed(odd, project="acme").entries
    step = {"kind": "label", "key": "acme.test/rack", "to": "deprecated", "at": "1.11"}
    odd.client.post("/v1/projects/acme/transitions", json=step).raise_for_status()
    parsed = feed(odd, project="acme")
    newest, oldest = parsed.entries
    assert oldest.id == first.id != newest.id and parsed.feed.updated == newest.updated
    assert (newest.title, newest.author) == ("Revision 4: changed acme label acme.test/rack", "maintainer")
    assert "deprecated: <code>1.11</code>" in newest.content[0].value
    assert "Revision 4" in odd.client.get(newest.link).raise_for_status().text
    assert len(feed(odd).entries) == 4
    assert feed(odd, key="unknown").entries == []


def test_users_text_stays_text_in_the_feed(odd: Server) -> None:
    (entry,) = feed(odd, project="odd").entries
    assert (entry.title, entry.title_detail.type) == (f"Revision 3: {MARKUP}", "text/plain")
    document = ElementTree.fromstring(odd.client.get("/v1/revisions?format=atom&project=odd").content)
    (content,) = document.findall(".//{*}content/{*}div")
    assert {it.tag.partition("}")[2] for it in content.iter()} == {"div", "p", "ul", "li", "code"}
    assert MARKUP in content.itertext()
