"""Start-up, memory and the time of requests, on registries of several sizes."""

import itertools
import json
import statistics
from urllib.parse import urlencode

import generate
from measure import Keygrace, Request, cost, ms, row, table

SIZES = [20_000, 100_000]
BATCH = 10_000
ROUNDS = 5


def database(keygrace: Keygrace, size: int) -> str:
    """The name of a database with the bundled data and `size` generated entries. It is made on first use."""
    name = f"{size}.db"
    if not (keygrace.work / name).exists():
        headers = keygrace.authorization(name)
        with keygrace.serve(name) as server:
            for start in range(0, size, BATCH):
                server.call(Request("/v1/apply", json.dumps(generate.project(range(start, start + BATCH))), headers))
    return name


def startup(keygrace: Keygrace) -> None:
    table("Start-up", "Time", "Memory")
    (keygrace.work / "one.yaml").write_text(generate.manifests(["beta.kubernetes.io/os"]))
    scan = cost([keygrace.binary, "scan", "one.yaml"], keygrace.work, runs=31)
    row("`scan` of one small file", ms(scan.wall), f"{scan.mib:.0f} MiB")
    for size in [0, *SIZES]:
        name, starts = database(keygrace, size), []
        for _ in range(ROUNDS):
            with keygrace.serve(name) as server:
                starts.append((server.ready_seconds, server.mib()))
        seconds, mib = (statistics.median(it) for it in zip(*starts, strict=True))
        row(f"`serve`, {size:,} more entries" if size else "`serve`, the bundled data", ms(seconds), f"{mib:.0f} MiB")


def reads() -> dict[str, Request]:
    names = [generate.name(number) for number in range(1, 2000, 2)]
    key, typo, manifests = names[0], names[0].replace("team", "taem"), generate.manifests(names[:100])
    return {
        "Lookup": Request(f"/v1/lookup?key={key}"),
        "Lookup of a misspelt key": Request(f"/v1/lookup?key={typo}"),
        "Check of 1,000 old keys": Request("/v1/check", "\n".join(names)),
        "Scan of 100 objects": Request("/v1/scan", manifests),
        "The whole table": Request("/v1/table"),
        "Home page": Request("/"),
        "Project page": Request("/projects/big?status=deprecated"),
        "Entry page": Request(f"/projects/big/entries/label/{key}"),
        "Search page, a misspelt key": Request(f"/search?q={typo}"),
        "Upgrade page": Request("/projects/big/upgrade?from=1.2&to=1.18"),
        "Deadlines page": Request("/deadlines"),
        "Check page, 100 objects": Request("/check", urlencode({"text": manifests})),
    }


def times(keygrace: Keygrace, size: int) -> dict[str, float]:
    """Each read follows a write, so that nothing it needs is cached."""
    name, edits = database(keygrace, size), itertools.count()
    headers, results, writes = keygrace.authorization(name), {}, []
    with keygrace.serve(name) as server:

        def after_a_write(request: Request) -> float:
            edit = {"project": "big", "entries": [generate.entry(1) | {"note": f"Edit {next(edits)}."}]}
            writes.append(server.call(Request("/v1/apply", json.dumps(edit), headers)).seconds)
            return server.call(request).seconds

        for title, request in reads().items():
            results[title] = statistics.median(after_a_write(request) for _ in range(ROUNDS))
    return results | {"Write of one entry, with its fsync": statistics.median(writes)}


def requests(keygrace: Keygrace) -> None:
    columns = [times(keygrace, size) for size in SIZES]
    table("First request after a write", *(f"{size:,} entries" for size in SIZES))
    for title in columns[0]:
        row(title, *(ms(column[title]) for column in columns))
