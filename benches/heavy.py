"""The most expensive requests that need no token: what each costs, and what is left for lookups beside it."""

import itertools
import json
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import generate
import registry
from measure import Keygrace, Request, Server, ms, row, run_once, table

MIB = 1 << 20
CLIENTS = 4
LOOKUP = [Request("/v1/lookup?key=beta.kubernetes.io/os")]
OLD_KEY = "nodeSelector: {beta.kubernetes.io/os: linux}\n"
FORM = {"Sec-Fetch-Site": "same-origin"}


def pod_list() -> str:
    """16 MiB of ordinary Pods in compact JSON, each with one old key."""
    env = [{"name": f"SETTING_{n}", "value": str(n)} for n in range(20)]
    container = {"name": "app", "image": "example.test/app:1.2.3", "env": env, "resources": {"limits": {"cpu": "1"}}}
    spec = {"nodeSelector": {"beta.kubernetes.io/os": "linux"}, "containers": [container] * 2}
    metadata = {"name": "app-7c9d", "namespace": "shop", "labels": {"app": "shop"}}
    pod = json.dumps({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}, separators=(",", ":"))
    return '{"apiVersion":"v1","kind":"List","items":[' + ",".join([pod] * (16 * MIB // (len(pod) + 1) - 1)) + "]}"


def template_conditions() -> str:
    then = "- {apiVersion: batch/v1beta1, kind: CronJob}\n" * 100
    otherwise = "# " + "kind:a " * 500 + "apiVersion: batch/v1 " * 64 + "kind:a " * 500 + "\n"
    branches = '{{- if .Capabilities.APIVersions.Has "x" }}\n' + then + "{{- else }}\n" + otherwise + "{{- end }}\n"
    return "l:\n" + branches * 50


def annotations(count: int) -> str:
    lines = (f"    container.apparmor.security.beta.kubernetes.io/c{n}: x\n" for n in range(count))
    return "metadata:\n  annotations:\n" + "".join(lines)


def bodies() -> Iterator[tuple[str, Request]]:
    yield "Scan of a 16 MiB Pod list", Request("/v1/scan", pod_list())
    yield "Scan of 5,000 findings under template conditions", Request("/v1/scan", template_conditions())
    yield "Scan of 16 MB of template actions", Request("/v1/scan", ("{{ f" + " .a" * 100 + " }}\n") * 52_000 + OLD_KEY)
    yield "Scan of 16 MB of empty pairs", Request("/v1/scan", OLD_KEY + "a: [" + ":," * 8_000_000 + "]\n")
    names = ",".join(f"k{n:07x}: a" for n in range(1_390_000))
    yield "Scan of one 16 MiB mapping", Request("/v1/scan", f"{{{OLD_KEY.strip()},{names}}}")
    anchors = ",".join(f"&{n:x} a" for n in range(1_700_000))
    yield "Scan of 16 MB of anchors", Request("/v1/scan", f"{OLD_KEY}a: [{anchors}]\n")
    yield "Scan with 260,000 findings", Request("/v1/scan", annotations(260_000))
    junit = f"/v1/scan?format=junit&file={'f' * 512}"
    yield "Scan with 24,000 findings, as JUnit with a long `file`", Request(junit, annotations(24_000))
    yield "Scan of 64 MiB, which is over the limit", Request("/v1/scan", "#" * 64 * MIB)
    keys = "".join(f"container.apparmor.security.beta.kubernetes.io/c{n}\n" for n in range(100_000))
    yield "Check of 100,000 old keys", Request("/v1/check", keys)
    yield "Check of 4 million keys", Request("/v1/check", '{"keys":[' + '"a",' * 4_000_000 + '"a"]}')
    targets = json.dumps({f"p{n:x}": "1.0" for n in range(900_000)})
    yield "Check with 900,000 targets", Request("/v1/check", f'{{"keys":["a"],"targets":{targets}}}')
    migrate = '{"project":"kubernetes","version":"1.30","kind":"label","old":"keep","values":'
    yield "Migrate of 120 kB of empty pairs", Request("/v1/migrate", migrate + "[" + ":," * 60_000 + "1]}")
    yield "Sign-in with 8 million fields", Request("/sign-in", "a&" * 8_000_000 + "token=a", FORM)


def reads() -> Iterator[tuple[str, Request]]:
    """For a registry of 20,000 entries. `{n}` differs in each request, which defeats the caches."""
    yield "The table, compressed", Request("/v1/table", headers={"Accept-Encoding": "gzip"})
    yield "A revision of 10,000 changes", Request("/v1/revisions/2")
    yield "The history, by key", Request(f"/v1/revisions?key={generate.name(1)}")
    yield "Lookups of misspelt keys", Request(f"/v1/lookup?key={generate.name(10_001)}{{n}}")
    yield "The upgrade page", Request("/projects/big/upgrade?from=1.2&to=1.18")


def numbered(request: Request, number: int) -> Request:
    return Request(request.path.format(n=number)) if "{n}" in request.path else request


def lookups_beside(server: Server, request: Request) -> int:
    stop, numbers = threading.Event(), itertools.count(1)

    def keep_sending() -> None:
        while not stop.is_set():
            server.send(numbered(request, next(numbers)))

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(keep_sending) for _ in range(CLIENTS)]
        try:
            time.sleep(0.2)
            count = server.load(LOOKUP, 2)
        finally:
            stop.set()
        for client in clients:
            client.result()
    return count


def measure(keygrace: Keygrace, size: int, title: str, request: Request) -> None:
    with keygrace.serve(registry.database(keygrace, size)) as server:
        response = server.send(numbered(request, 0))
        peak, quiet = server.mib("VmHWM"), server.load(LOOKUP, 1)
        share = lookups_beside(server, request) / 2 / quiet
        row(title, str(response.status), ms(response.seconds), f"{peak:.0f} MiB", f"{share:.0%}")


def hang_up(keygrace: Keygrace) -> None:
    request = Request("/v1/scan", annotations(24_000))
    with keygrace.serve() as server:
        before = server.cpu()
        seconds = server.send(request).seconds
        whole = server.cpu() - before
        connection = server.begin(request)
        time.sleep(seconds / 10)
        connection.close()
        before = server.cpu()
        time.sleep(seconds * 2)
        print(
            f"\nA scan that takes {ms(whole)} of CPU uses {ms(server.cpu() - before)} more after its client hangs up."
        )


def wide_sheet(keygrace: Keygrace) -> None:
    header = "old,new" + "".join(f",c{n}" for n in range(10_000)) + "\n"
    (keygrace.work / "wide.csv").write_text(header + "".join(f"a.test/k{n},b.test/k{n}\n" for n in range(10_000)))
    it = run_once([keygrace.binary, "import", "csv", "wide.csv", "--project", "acme"], keygrace.work)
    print(f"`import csv` of 10,000 rows under 10,000 headings takes {ms(it.wall)} and {it.mib:.0f} MiB.")


def requests(keygrace: Keygrace) -> None:
    table("Request", "Status", "Time", "Server's peak memory", "Lookup rate beside four such clients")
    for title, request in bodies():
        measure(keygrace, 0, title, request)
    for title, request in reads():
        measure(keygrace, 20_000, title, request)
    hang_up(keygrace)
    wide_sheet(keygrace)
