"""Runs programs and servers, and measures their time, CPU and memory."""

import http.client
import os
import re
import socket
import statistics
import subprocess
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

Command = Sequence[str | Path]


@dataclass
class Cost:
    """What one run of a command took."""

    wall: float
    cpu: float
    mib: float


def run_once(command: Command, cwd: Path | None = None) -> Cost:
    """Runs a command to its end. GNU time gives its peak memory, which a fork of Python would inflate."""
    began = time.perf_counter()
    timed = ["/usr/bin/time", "-f", "%M", *command]
    child = subprocess.Popen(timed, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    assert child.stderr
    stderr = child.stderr.read().decode(errors="replace")
    _, status, usage = os.wait4(child.pid, 0)
    wall = time.perf_counter() - began
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise RuntimeError(f"{command[:4]} failed: {stderr[-2000:]}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, int(stderr.split()[-1]) / 1024)


def median_cost(once: Callable[[], Cost], runs: int) -> Cost:
    costs = [once() for _ in range(runs)]
    return Cost(*(statistics.median(getattr(cost, name) for cost in costs) for name in ("wall", "cpu", "mib")))


def cost(command: Command, cwd: Path | None = None, runs: int = 5) -> Cost:
    return median_cost(lambda: run_once(command, cwd), runs)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@dataclass
class Request:
    """A POST if it has a body, and otherwise a GET."""

    path: str
    body: str = ""
    headers: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.method = "POST" if self.body else "GET"
        self.encoded = self.body.encode() or None


@dataclass
class Response:
    status: int
    body: bytes
    seconds: float


@dataclass
class Server:
    """A server on loopback."""

    process: subprocess.Popen[bytes]
    port: int
    ready_seconds: float = 0

    def begin(self, request: Request) -> http.client.HTTPConnection:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(request.method, request.path, request.encoded, request.headers)
        return connection

    def send(self, request: Request) -> Response:
        began = time.perf_counter()
        with closing(self.begin(request)) as connection:
            response = connection.getresponse()
            return Response(response.status, response.read(), time.perf_counter() - began)

    def call(self, request: Request) -> Response:
        """Sends a request that must succeed."""
        response = self.send(request)
        if response.status != 200:
            raise RuntimeError(f"{request.path}: {response.status} {response.body[:500]!r}")
        return response

    def cpu(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def mib(self, name: str = "VmRSS") -> float:
        """Its resident memory now, or with `VmHWM` at its peak."""
        return int(Path(f"/proc/{self.process.pid}/status").read_text().partition(f"{name}:")[2].split()[0]) / 1024

    def load(self, requests: Sequence[Request], seconds: int) -> int:
        """How many requests it answers while wrk sends these in turn, on 32 connections."""
        with tempfile.NamedTemporaryFile("w") as listed:
            listed.writelines(f"{it.method}\t{it.path}\t{it.body}\n" for it in requests)
            listed.flush()
            options = ["-t1", "-c32", f"-d{seconds}s", "--timeout=10s", "-s", str(ROOT / "benches/load.lua")]
            command = ["wrk", *options, f"http://127.0.0.1:{self.port}", "--", listed.name]
            ran = subprocess.run(command, check=True, capture_output=True, text=True)
        done = re.search(r"(\d+) requests in", ran.stdout)
        if not done or ran.stderr or "Non-2xx" in ran.stdout or "Socket errors" in ran.stdout:
            raise RuntimeError(ran.stdout + ran.stderr)
        return int(done[1])

    def rate(self, requests: Sequence[Request]) -> float:
        """Requests answered for each CPU-second of the server."""
        before = self.cpu()
        return self.load(requests, 2) / (self.cpu() - before)


@contextmanager
def serving(command: Command, port: int, probe: str) -> Iterator[Server]:
    began = time.perf_counter()
    server = Server(subprocess.Popen(command, stderr=subprocess.DEVNULL), port)
    try:
        while not server.ready_seconds:
            try:
                server.call(Request(probe))
                server.ready_seconds = time.perf_counter() - began
            except ConnectionRefusedError:
                if server.process.poll() is not None:
                    raise
                time.sleep(0.002)
        yield server
    finally:
        server.process.kill()
        server.process.wait()


@dataclass
class Keygrace:
    """The binary to measure, and a folder for its files."""

    binary: Path
    work: Path

    def serve(self, database: str = "bundled.db") -> AbstractContextManager[Server]:
        port = free_port()
        options: Command = ["--listen", f"127.0.0.1:{port}", "--database", self.work / database]
        return serving([self.binary, "serve", *options], port, "/readyz")

    def authorization(self, database: str) -> dict[str, str]:
        """The header with a new token."""
        command: Command = [self.binary, "token", "create", uuid.uuid4().hex, "--database", self.work / database]
        token = subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()
        return {"Authorization": f"Bearer {token}"}


def table(*headings: str) -> None:
    print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.02 else 0}f} ms"
