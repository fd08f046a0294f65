"""Reads on both databases, and many connections held for a minute."""

import asyncio
import json
import resource
import statistics
from pathlib import Path

from measure import Server, keygrace, new_token, row, table
from peers import lookups, old_keys

CLIENTS = 1000
SECONDS = 60


def databases(work: Path, postgres: str) -> None:
    with keygrace(work / "reads.db") as sqlite, keygrace(postgres) as replica:
        requests = lookups(old_keys(sqlite))
        rounds = [[server.rate(requests, work) for server in (sqlite, replica)] for _ in range(3)]
        table("Lookups for each CPU-second", "SQLite", "PostgreSQL")
        row("The same keys", *(f"{statistics.median(side):,.0f}" for side in zip(*rounds, strict=True)))


async def client(port: int, path: str, times: int) -> bytes:
    """Asks on one connection, a second apart, and gives the last answer. Any other status than 200 is an error."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    body = b""
    for _ in range(times):
        writer.write(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), head
        body = await reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
        await asyncio.sleep(1)
    writer.close()
    return body


async def hold(server: Server) -> list[float]:
    """The server's memory every ten seconds. At the end, one write must reach every waiting client."""
    revision = json.loads(server.call("GET", "/healthz")[0])["revision"]
    asking = asyncio.gather(*(client(server.port, "/v1/lookup?key=job-name", SECONDS) for _ in range(CLIENTS)))
    waiting = asyncio.gather(
        *(client(server.port, f"/v1/revisions?since={revision}&wait=120", 1) for _ in range(CLIENTS))
    )
    memory = []
    for _ in range(SECONDS // 10):
        await asyncio.sleep(10)
        memory.append(server.mib())
    server.call("PUT", "/v1/projects/news", b"{}")
    await asking
    assert all(json.loads(answer)["revision"] == revision + 1 for answer in await waiting)
    return memory


def connections(database: str | Path) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with keygrace(database, new_token(database)) as server:
        memory = ", ".join(f"{mib:.0f}" for mib in asyncio.run(hold(server)))
    print(
        f"\n{CLIENTS:,} asking and {CLIENTS:,} waiting clients for {SECONDS} s: no error. Memory every 10 s: {memory} MiB."
    )
