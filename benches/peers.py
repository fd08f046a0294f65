"""keygrace beside OPA and kubent, on the bundled data and real manifests."""

import json
import random
import shutil
import statistics
from functools import partial
from pathlib import Path
from urllib.parse import quote

from measure import (
    KEYGRACE,
    ROOT,
    Command,
    Cost,
    Server,
    cost,
    free_port,
    keygrace,
    median_cost,
    ms,
    row,
    run_once,
    serving,
    table,
)

# OPA has the easier job: its data is keygrace's finished answers at 1.30, so it only has to find them.
POLICY = """package keygrace

lookup := {"key": input.key, "matches": object.get(data.answers, input.key, [])}

findings := [{"index": index, "match": match} |
    some index, key in input.keys
    some match in data.answers[key]
    match.status != "current"
]
"""

Requests = list[tuple[str, str, bytes]]


def lookups(keys: list[str]) -> Requests:
    return [("GET", f"/v1/lookup?key={quote(key)}&target=kubernetes@1.30", b"") for key in keys]


def old_keys(server: Server) -> list[str]:
    rows = json.loads(server.call("GET", "/v1/renames?project=kubernetes&target=kubernetes@1.30")[0])["renames"]
    return sorted({it["from"] for it in rows if "*" not in it["from"]})


def serving_rates(work: Path) -> None:
    chance = random.Random(1)
    with keygrace(work / "peers.db") as ours:
        known = old_keys(ours)
        answers = {
            key: json.loads(ours.call(*it[:2])[0])["matches"] for key, it in zip(known, lookups(known), strict=True)
        }
        (work / "answers.json").write_text(json.dumps({"answers": answers}))
        (work / "policy.rego").write_text(POLICY)
        unknown = [f"{chance.choice(['app', 'team', 'ops'])}.example.com/setting-{n}" for n in range(5000)]
        batches = [chance.sample(chance.sample(known, 100) + chance.sample(unknown, 900), 1000) for _ in range(20)]
        checks = [json.dumps({"keys": keys, "targets": {"kubernetes": "1.30"}}).encode() for keys in batches]

        # Far more questions than keygrace keeps answers to.
        unrepeated = [(verb, f"{path}.{n}", body) for n in range(500) for verb, path, body in lookups(known)]

        def asked(rule: str, inputs: list[object]) -> Requests:
            return [("POST", f"/v1/data/keygrace/{rule}", json.dumps({"input": it}).encode()) for it in inputs]

        jobs: list[tuple[str, Requests, Requests]] = [
            ("Lookup of an old key", lookups(known), asked("lookup", [{"key": key} for key in known])),
            ("Lookup of an old key, never asked twice", unrepeated, asked("lookup", [{"key": key} for key in known])),
            ("Lookup of an unknown key", lookups(unknown), asked("lookup", [{"key": key} for key in unknown])),
            (
                "Check of 1,000 keys with 100 hits",
                [("POST", "/v1/check", it) for it in checks],
                asked("findings", [{"keys": it} for it in batches]),
            ),
        ]
        port = free_port()
        opa: Command = ["opa", "run", "-s", f"--addr=127.0.0.1:{port}", "--skip-version-check", "--log-level=error"]
        with serving([*opa, work / "policy.rego", work / "answers.json"], port, "/health") as peer:
            ours_found = json.loads(ours.call(*jobs[-1][1][0])[0])["findings"]
            assert len(json.loads(peer.call(*jobs[-1][2][0])[0])["result"]) == len(ours_found) >= 100
            table("Requests for each CPU-second", "keygrace", "OPA", "Ratio")
            for title, our_requests, their_requests in jobs:
                rounds = [(ours.rate(our_requests, work), peer.rate(their_requests, work)) for _ in range(3)]
                mine, theirs = (statistics.median(side) for side in zip(*rounds, strict=True))
                row(title, f"{mine:,.0f}", f"{theirs:,.0f}", f"{mine / theirs:.1f}x")
    with keygrace(work / "peers.db") as restarted:
        print(
            f"\nWith the bundled data, a restart is ready in {ms(restarted.ready_seconds)}, and idles in {restarted.mib():.0f} MiB."
        )


def scanning_costs(work: Path, corpus: Path) -> None:
    files = sorted(str(path.relative_to(corpus)) for path in corpus.rglob("*") if path.is_file())
    kubent = ["env", "KUBECONFIG=/dev/null", "kubent", "--cluster=false", "--helm3=false", "-o", "json", "-t", "1.30"]
    target = ["--target", "kubernetes@1.30"]
    copy, tenfold = work / "copy", work / "tenfold"
    for number in range(10):
        shutil.copytree(corpus, tenfold / str(number), copy_function=shutil.copyfile)

    def fixing() -> Cost:
        shutil.copytree(corpus, copy, copy_function=shutil.copyfile, dirs_exist_ok=True)
        return run_once([KEYGRACE, "fix", ".", *target], copy)

    scan = partial(cost, cwd=corpus, runs=11)
    peer = cost([*kubent, *(part for name in files for part in ("-f", name))], corpus)
    costs = {
        "kubent": peer,
        **{
            f"`scan --format {it}`": scan([KEYGRACE, "scan", ".", *target, "--format", it])
            for it in ("text", "json", "sarif", "github", "gitlab", "junit")
        },
        "`fix`": median_cost(fixing, 5),
        "`fix --diff`": scan([KEYGRACE, "fix", ".", *target, "--diff"]),
        "`scan`, ten times the corpus": cost([KEYGRACE, "scan", ".", *target], tenfold),
        "`scan`, one small file": cost([KEYGRACE, "scan", ROOT / "tests/inputs/control-plane.yaml", *target], runs=31),
    }
    table(f"{len(files):,} real files", "CPU", "Wall", "Peak memory", "kubent's CPU over this")
    for title, it in costs.items():
        ratio = "" if "," in title or it is peer else f"{peer.cpu / it.cpu:.1f}x"
        row(title, ms(it.cpu), ms(it.wall), f"{it.mib:.0f} MiB", ratio)
