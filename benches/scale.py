"""Every endpoint and command, on a small and a large registry."""

import json
import os
import statistics
import subprocess
import threading
import time
from pathlib import Path

import made
from measure import KEYGRACE, Command, Server, cost, keygrace, ms, new_token, row, run_once, table
from peers import lookups

SIZES = {1_000: 100, 100_000: 10_000}
Results = dict[str, str]


def edit(server: Server, number: int, size: int) -> float:
    """Changes one entry's note, as one revision."""
    body = {"project": "big", "entries": [made.entry(number * 14 % size + 1) | {"note": f"Edit {number}."}]}
    return server.call("POST", "/v1/apply", json.dumps(body).encode())[1]


def fsync_seconds(work: Path) -> float:
    with open(work / "fsync", "wb", buffering=0) as file:
        began = time.perf_counter()
        for _ in range(50):
            file.write(bytes(4096))
            os.fsync(file.fileno())
    return (time.perf_counter() - began) / 50


def writes(server: Server, size: int, work: Path) -> Results:
    step = min(size, 10_000)
    bodies = (json.dumps(made.project(range(n, n + step))).encode() for n in range(0, size, step))
    applies = [server.call("POST", "/v1/apply", body)[1] for body in bodies]
    edits = [edit(server, number, size) for number in range(SIZES[size])]
    key = made.key(0)
    transition = json.dumps({"kind": "label", "key": key, "to": "deprecated", "at": "1.20"}).encode()
    results = {
        "Apply of 1,000 or 10,000 new entries": ms(max(applies)),
        "One edit, with its fsync: median; 99th percentile": f"{ms(statistics.median(edits))}; {ms(statistics.quantiles(edits, n=100)[-1])}",
        "An fsync alone": ms(fsync_seconds(work)),
        "A transition": ms(server.call("POST", "/v1/projects/big/transitions", transition)[1]),
        "A new release, which judges every entry": ms(
            server.call("PUT", "/v1/projects/big/releases/1.25", b'{"date": "2026-04-15"}')[1]
        ),
    }
    # No question repeats soon enough for its answer to be kept, so that both runs do the same work.
    keys = [made.name(number * 7 % size) for number in range(100_000)]
    reads = [(verb, f"{path}.{number}", body) for number, (verb, path, body) in enumerate(lookups(keys))]
    quiet, stop = server.rate(reads, work), threading.Event()

    def keep_writing() -> None:
        for number in range(1_000_000, 1_000_200):
            if not stop.wait(0.02):
                edit(server, number, size)

    writer = threading.Thread(target=keep_writing)
    writer.start()
    busy = server.rate(reads, work)
    stop.set()
    writer.join()
    return results | {"Lookups for each CPU-second: quiet; during 50 writes a second": f"{quiet:,.0f}; {busy:,.0f}"}


def requests(size: int) -> dict[str, tuple[str, str, bytes | None]]:
    key, middle = made.name(size // 2 + 1), SIZES[size] // 2
    names = [made.name(number % size) for number in range(0, 100_000 * 7, 7)]
    step = {"project": "big", "version": "1.20", "kind": "label", "values": dict.fromkeys(names[:100], "a")}
    gets = [
        f"/v1/lookup?key={key}",
        f"/v1/lookup?key={key.replace('team', 'taem')}",
        f"/v1/lookup?key={key}&revision={middle}",
        "/v1/renames", "/v1/renames?format=csv", "/v1/table", "/v1/table?format=yaml", "/v1/deadlines", "/v1/deadlines?format=ics",
        "/v1/projects", "/v1/projects/big", "/v1/projects/big/entries?q=rack&status=deprecated", f"/v1/projects/big/entries/label/{key}",
        "/v1/projects/big/releases/1.10", "/v1/projects/big/upgrade?from=1.10&to=1.11",
        f"/v1/revisions?key={key}", "/v1/revisions/2", "/metrics",
    ]  # fmt: skip
    titles = [it.replace(key, "KEY").replace(key.replace("team", "taem"), "TYPO") for it in gets]
    return {
        f"`{title.replace(f'={middle}', '=OLD')}`": ("GET", path, None)
        for title, path in zip(titles, gets, strict=True)
    } | {
        "`/v1/check`, 1,000 old keys": ("POST", "/v1/check", "\n".join(names[:1000]).encode()),
        "`/v1/check`, 100,000 old keys": ("POST", "/v1/check", "\n".join(names).encode()),
        "`/v1/scan`, 100 objects": ("POST", "/v1/scan", made.manifests(names[:100]).encode()),
        "`/v1/scan`, 10,000 objects": ("POST", "/v1/scan", made.manifests(names[:10_000]).encode()),
        "`/v1/resolve`": ("POST", "/v1/resolve", json.dumps(step | {"key": key}).encode()),
        "`/v1/migrate`, 100 keys": ("POST", "/v1/migrate", json.dumps(step | {"old": "keep"}).encode()),
    }


def reads(server: Server, size: int) -> Results:
    """The time of the first request after a write, and of a repeat."""
    results = {}
    for number, (title, request) in enumerate(requests(size).items()):
        pairs = []
        for turn in range(3):
            edit(server, 2_000_000 + 3 * number + turn, size)
            pairs.append((server.call(*request)[1], server.call(*request)[1]))
        results[title] = "; ".join(ms(statistics.median(times)) for times in zip(*pairs, strict=True))
    return results


def commands(server: Server, size: int, work: Path) -> Results:
    names = [made.name(number) for number in range(size)]
    (work / "big.yaml").write_bytes(
        subprocess.check_output([KEYGRACE, "export", "--project", "big", "--registry", server.url])
    )
    (work / "part.json").write_text(json.dumps(made.project(range(size, size + 1000))))
    os.environ["KEYGRACE_TOKEN"] = server.token
    (work / "sheet.csv").write_text(made.sheet(size))
    (work / "objects.yaml").write_text(made.manifests(names))
    (work / "line.json").write_text(json.dumps({"podLabels": dict.fromkeys(names, "a")}))
    items = [{"kind": "Node", "metadata": {"name": "n", "labels": {name: "a"}}} for name in names]
    (work / "list.json").write_text(
        json.dumps({"apiVersion": "config.kubernetes.io/v1", "kind": "ResourceList", "items": items})
    )
    data = ["--data", "big.yaml", "--target", "big@1.20"]
    lines: dict[str, Command] = {
        "`lookup --registry`": ["lookup", names[1], "--registry", server.url],
        "`upgrade --data`": ["upgrade", "big", "1.10", "1.11", *data[:2]],
        "`export --registry`": ["export", "--registry", server.url],
        "`apply --dry-run`, 1,000 entries": ["apply", "part.json", "--dry-run", "--registry", server.url],
        "`lint`": ["lint", "big.yaml"],
        "`import csv`": ["import", "csv", "sheet.csv", "--project", "big"],
        "`scan`, an object for each entry": ["scan", "objects.yaml", *data],
        "`scan --format sarif`, the same": ["scan", "objects.yaml", *data, "--format", "sarif"],
        "`scan`, every key on one line": ["scan", "line.json", *data],
        "`fix --diff`, an object for each entry": ["fix", "objects.yaml", *data, "--diff"],
        "`fn --mode fix`, an item for each entry": ["fn", "--mode", "fix", *data],
    }
    return {title: ms(cost([KEYGRACE, *line], work, 3, work / "list.json").wall) for title, line in lines.items()}


def scaling(work: Path) -> None:
    columns: list[list[Results]] = []
    for size in SIZES:
        database = work / f"{size}.db"
        token = new_token(database)
        with keygrace(database, token) as server:
            written = writes(server, size, work)
        with keygrace(database, token) as server:
            written["Restart; memory after it"] = f"{ms(server.ready_seconds)}; {server.mib():.0f} MiB"
            backup = run_once([KEYGRACE, "backup", work / f"{size}.copy", "--database", database])
            restore = run_once([KEYGRACE, "restore", work / f"{size}.copy", "--database", work / f"{size}.again"])
            written["`backup`; `restore`"] = f"{ms(backup.wall)}; {ms(restore.wall)}"
            columns.append([written, reads(server, size), commands(server, size, work)])
    headings = [f"{size:,} entries, {revisions:,} revisions" for size, revisions in SIZES.items()]
    for title, parts in zip(
        ["Writes", "Reads: first after a write; repeated", "Commands"], zip(*columns, strict=True), strict=True
    ):
        table(title, *headings)
        for name in parts[0]:
            row(name, *(part[name] for part in parts))
