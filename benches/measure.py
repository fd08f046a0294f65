"""Runs programs and servers, and measures their time, CPU and memory."""

import http.client
import os
import re
import socket
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KEYGRACE = str(ROOT / "target/release/keygrace")
MIB = 1 << 20

Command = Sequence[str | Path]


@dataclass
class Cost:
    """What one run of a command took."""

    wall: float
    cpu: float
    mib: float


def run_once(command: Command, cwd: Path | None = None, stdin: Path | None = None) -> Cost:
    """Runs a command to its end. GNU time gives its peak memory, which a fork of Python would inflate."""
    with open(stdin or os.devnull, "rb") as source:
        began = time.perf_counter()
        timed = ["/usr/bin/time", "-f", "%M", *command]
        child = subprocess.Popen(timed, cwd=cwd, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        assert child.stderr
        said = child.stderr.read().decode(errors="replace")
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - began
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise RuntimeError(f"{command[:4]} failed: {said[-2000:]}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, int(said.split()[-1]) / 1024)


def median_cost(once: Callable[[], Cost], runs: int) -> Cost:
    costs = [once() for _ in range(runs)]
    return Cost(*(statistics.median(getattr(cost, name) for cost in costs) for name in ("wall", "cpu", "mib")))


def cost(command: Command, cwd: Path | None = None, runs: int = 5, stdin: Path | None = None) -> Cost:
    return median_cost(lambda: run_once(command, cwd, stdin), runs)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@dataclass
class Server:
    """A server on loopback."""

    process: subprocess.Popen[bytes]
    port: int
    ready_seconds: float
    connection: http.client.HTTPConnection
    token: str = ""

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def call(self, method: str, path: str, body: bytes | None = None) -> tuple[bytes, float]:
        """The answer's body, and the seconds until its last byte."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        self.connection.close()
        self.connection.connect()
        began = time.perf_counter()
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        answer = response.read()
        if response.status != 200:
            raise RuntimeError(f"{method} {path}: {response.status} {answer[:500]!r}")
        return answer, time.perf_counter() - began

    def cpu(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def mib(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / MIB

    def rate(self, requests: Sequence[tuple[str, str, bytes]], work: Path, seconds: int = 4) -> float:
        """Requests answered for each CPU-second of the server, while wrk sends these in turn."""
        listed = work / "requests.tsv"
        listed.write_text("".join(f"{method}\t{path}\t{body.decode()}\n" for method, path, body in requests))
        before = self.cpu()
        script = ROOT / "benches/load.lua"
        load: Command = ["wrk", "-t1", "-c32", f"-d{seconds}s", "--timeout=10s", "-s", script, self.url, "--", listed]
        ran = subprocess.run(load, check=True, capture_output=True, text=True)
        said = ran.stdout + ran.stderr
        done = re.search(r"(\d+) requests in", said)
        if not done or ran.stderr or "Non-2xx" in said or "Socket errors" in said:
            raise RuntimeError(said)
        return int(done[1]) / (self.cpu() - before)


@contextmanager
def serving(command: Command, port: int, probe: str) -> Iterator[Server]:
    began = time.perf_counter()
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    server = Server(process, port, 0, http.client.HTTPConnection("127.0.0.1", port, timeout=120))
    try:
        while not server.ready_seconds:
            try:
                server.call("GET", probe)
                server.ready_seconds = time.perf_counter() - began
            except ConnectionRefusedError:
                if process.poll() is not None:
                    raise
                time.sleep(0.002)
        yield server
    finally:
        server.connection.close()
        process.terminate()
        process.wait()


@contextmanager
def keygrace(database: str | Path, token: str = "") -> Iterator[Server]:
    port = free_port()
    with serving([KEYGRACE, "serve", "--listen", f"127.0.0.1:{port}", "--database", database], port, "/readyz") as it:
        it.token = token
        yield it


def new_token(database: str | Path) -> str:
    command: Command = [KEYGRACE, "token", "create", "benchmark", "--database", database]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def table(*headings: str) -> None:
    print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.02 else 0}f} ms"
