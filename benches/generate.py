"""Generates a project, and manifests that use its keys, from fixed seeds."""

import random
from typing import Any

WORDS = [
    "zone",
    "rack",
    "tier",
    "owner",
    "team",
    "cost",
    "shard",
    "pool",
    "class",
    "region",
    "cell",
    "quota",
    "role",
    "stage",
    "track",
    "ring",
    "fleet",
    "lane",
]


def key(number: int, prefix: str = "old") -> str:
    """One key in five is a wildcard. They spread over 500 domains, and differ in length."""
    words = random.Random(number).sample(WORDS, 1 + number % 3)
    star = "-*" if number % 5 == 4 else ""
    return f"{prefix}.{WORDS[number % 18]}.team{number % 500}.test/{'-'.join(words)}-{number}{star}"


def name(number: int) -> str:
    """A name that the key matches."""
    return key(number).replace("*", "web")


def entry(number: int) -> dict[str, Any]:
    since = f"1.{1 + number % 20}"
    record: dict[str, Any] = {"key": key(number), "kind": "label", "stage": "beta", "introduced": "1.0"}
    if number % 4:
        record |= {"deprecated": since, "replaced_by": [{"key": key(number, "new"), "since": since}]}
    if number % 4 == 2:
        record["removal_planned"] = f"1.{5 + number % 20}"
    if number % 4 == 3:
        record["removed"] = f"1.{5 + number % 20}"
    return record


def project(numbers: range) -> dict[str, Any]:
    releases = [{"version": f"1.{n}", "date": f"{2020 + n // 4}-{1 + n % 4 * 3:02}-15"} for n in range(25)]
    policy = {"grace": {"beta": {"releases": 3, "months": 9}}}
    entries = [entry(number) for number in numbers]
    return {"project": "big", "policy": policy, "releases": releases, "entries": entries}


def manifests(keys: list[str]) -> str:
    """A Deployment for each key."""
    return "".join(
        f"---\napiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: app-{n}\nspec:\n  template:\n    spec:\n"
        f"      nodeSelector:\n        {it}: a\n      containers:\n        - {{name: app, image: example.test/app}}\n"
        for n, it in enumerate(keys)
    )
