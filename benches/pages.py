"""Every page, on registries of several shapes, when nothing that it needs was asked for before."""

import itertools
import json
import statistics
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote, urlencode

import made
import scattered
from measure import Server, keygrace, ms, new_token, row, table
from scattered import Json, Timeline, day, release

SIZE, BATCH, ROUNDS = 100_000, 10_000, 5
Request = tuple[str, str, bytes | None]


@dataclass
class Shape:
    """A registry, of which the project `big` has the first entries."""

    documents: Callable[[range], list[Json]]
    entry: Callable[[int], Json]
    early: str
    late: str
    size: int = SIZE

    def old_labels(self) -> list[str]:
        entries = (self.entry(number) for number in range(1000))
        return [it["key"] for it in entries if it["kind"] == "label" and "deprecated" in it and "*" not in it["key"]]


def scatter(at: Timeline, each: int) -> Shape:
    def documents(numbers: range) -> list[Json]:
        parts = [numbers[n : n + each] for n in range(0, len(numbers), each)]
        return [scattered.project(f"p{it[0] // each}" if it[0] >= each else "big", it, at) for it in parts]

    return Shape(documents, lambda number: scattered.entry(number, at), at(600), at(2400))


REGULAR = Shape(lambda numbers: [made.project(numbers)], made.entry, "1.2", "1.18")
SHAPES = {
    "Small": replace(REGULAR, size=1000),
    "Regular": REGULAR,
    "Scattered": scatter(release, SIZE),
    "On dates": scatter(day, SIZE),
    "1,000 projects": scatter(release, 100),
}


def requests(shape: Shape) -> dict[str, Request]:
    keys = shape.old_labels()[:100]
    key, span = keys[0], f"from={shape.early}&to={shape.late}"
    word = key.split("/")[1].split("-")[0]
    gets = {
        "Home": "/",
        "Home, on another date": "/?date=2021-03-01",
        "Search for a part of a key": f"/search?q={quote(key[:-3])}",
        "Search for a misspelt key": f"/search?q={quote(key[:8] + 'x' + key[8:])}",
        "Search for a misspelt word": f"/search?q={word}x",
        "Search for two common words, page 1,000": "/search?q=test+e&page=1000",
        "Project": "/projects/big",
        "Project, page 2,000": "/projects/big?page=2000",
        "Project, by kind, stage and status": f"/projects/big?kind=label&stage=alpha&status=removed&version={shape.late}",
        "Project, by text": f"/projects/big?q={quote(key[:-3])}",
        "Policy": "/projects/big/policy",
        "Entry": f"/projects/big/entries/label/{key}",
        "Upgrade planner": f"/projects/big/upgrade?{span}",
        "Upgrade planner, page 1,500": f"/projects/big/upgrade?{span}&page=1500",
        "Deadlines": "/deadlines",
        "Deadlines on another date, page 800": "/deadlines?date=2021-03-01&page=800",
        "Deadlines, overdue, page 300": "/deadlines?show=overdue&page=300",
        "History": "/history",
        "History of a project": "/history?project=big",
        "Revision": "/history/2",
        "Form": f"/projects/big/maintain/remove?kind=label&key={key}",
    }
    metrics = "".join(f"- expr: label_{it.translate(str.maketrans('./-', '___'))}\n" for it in keys)
    pastes = {
        "Check of 100 objects": made.manifests(keys),
        "Check of 100 Prometheus labels": metrics,
        "Check of 100 keys, half of them misspelt": "\n".join(it + "x" * (n % 2) for n, it in enumerate(keys)),
    }
    return {title: ("GET", path, None) for title, path in gets.items()} | {
        title: ("POST", "/check", urlencode({"text": text, "targets": f"big@{shape.late}"}).encode())
        for title, text in pastes.items()
    }


def apply(server: Server, documents: list[Json]) -> float:
    return server.call("POST", "/v1/apply", "\n---\n".join(map(json.dumps, documents)).encode())[1]


def measure(shape: Shape, database: Path) -> dict[str, str]:
    token, asked, fresh = new_token(database), requests(shape), itertools.count(SIZE)

    def add_entry(server: Server) -> float:
        return apply(server, [{"project": "big", "entries": [shape.entry(next(fresh))]}])

    with keygrace(database, token) as server:
        batches = [range(shape.size)[n : n + BATCH] for n in range(0, shape.size, BATCH)]
        bulk = max(apply(server, shape.documents(batch)) for batch in batches)
        adds = [add_entry(server) for _ in range(1000)]
        pinned = server.call("GET", f"/?revision={len(batches) + 1}")[1]
    times: dict[str, list[tuple[float, float]]] = {title: [] for title in asked}
    starts = []
    for _ in range(ROUNDS):
        with keygrace(database, token) as server:
            starts.append((server.ready_seconds, server.mib()))
            first = [server.call(*request)[1] for request in asked.values()]
            for (title, request), cold in zip(asked.items(), first, strict=True):
                add_entry(server)
                times[title].append((cold, server.call(*request)[1]))
    ready, mib = (statistics.median(it) for it in zip(*starts, strict=True))
    return {title: ms(max(map(statistics.median, zip(*pairs, strict=True)))) for title, pairs in times.items()} | {
        "The slowest single request above": ms(max(max(pair) for pairs in times.values() for pair in pairs)),
        "Home, as of 1,000 revisions ago": ms(pinned),
        "Restart; memory after it": f"{ms(ready)}; {mib:.0f} MiB",
        "A new entry: median; slowest of 1,000": f"{ms(statistics.median(adds))}; {ms(max(adds))}",
        "Apply of 1,000 or 10,000 new entries": ms(bulk),
    }


def pages(work: Path) -> None:
    columns = [measure(shape, work / f"pages-{number}.db") for number, shape in enumerate(SHAPES.values())]
    table("Page", *SHAPES)
    for title in columns[0]:
        row(title, *(column[title] for column in columns))
