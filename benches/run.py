#!/usr/bin/env python3
"""Builds keygrace, measures it, and prints the tables of docs/performance.md. It needs Linux, wrk, opa and kubent."""

import argparse
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import endurance
import pages
import peers
import scale
from measure import KEYGRACE, ROOT, cost, ms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts",
        nargs="*",
        help="serving, scanning, scaling, pages, otel, databases or connections; by default, all that can run",
    )
    parser.add_argument("--corpus", type=Path, help="a folder of real manifests, for scanning")
    parser.add_argument("--otel", type=Path, nargs="+", help="OpenTelemetry's schema file and model folder")
    parser.add_argument(
        "--postgres", help="the URL of an empty database on this machine, for databases and connections"
    )
    given = parser.parse_args()
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)

    def otel() -> None:
        print(f"\n`import otel` takes {ms(cost([KEYGRACE, 'import', 'otel', *given.otel, '--project', 'otel']).wall)}.")

    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        parts: dict[str, tuple[str | None, Callable[[], None]]] = {
            "serving": (None, lambda: peers.serving_rates(work)),
            "scanning": ("corpus", lambda: peers.scanning_costs(work, given.corpus.resolve())),
            "scaling": (None, lambda: scale.scaling(work)),
            "pages": (None, lambda: pages.pages(work)),
            "otel": ("otel", otel),
            "databases": ("postgres", lambda: endurance.databases(work, given.postgres)),
            "connections": (None, lambda: endurance.connections(given.postgres or work / "held.db")),
        }
        for name in given.parts or parts:
            option, part = parts[name]
            if option and not getattr(given, option):
                print(f"\nNot measured: {name}, which needs --{option}.")
            else:
                part()


if __name__ == "__main__":
    main()
