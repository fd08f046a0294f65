"""Seeded projects with no pattern to lean on: hardly two entries share a life, a domain or their words."""

import datetime
import random
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]
Timeline = Callable[[int], str]

KINDS = {"label": 40, "annotation": 35, "attribute": 12, "env": 5, "taint": 5, "api": 2, "field": 1}
DAYS = 3600
DAYS_A_RELEASE = 60


def day(number: int) -> str:
    return str(datetime.date(2019, 1, 1) + datetime.timedelta(number))


def release(number: int) -> str:
    """The newest release on a day."""
    return f"1.{number // DAYS_A_RELEASE}"


def key(chance: random.Random, kind: str) -> str:
    def word() -> str:
        return "".join(chance.choice("bcdfgklmnprstvz") + chance.choice("aeiou") for _ in range(chance.randint(2, 4)))

    if kind == "api":
        return f"{word()}.test/v{chance.randint(1, 3)}/{word().title()}"
    if kind == "env":
        return f"{word()}_{word()}_{word()}".upper()
    if kind in ("attribute", "field"):
        return f"{word()}.{word()}.{word()}"
    return f"{word()}.{word()}.test/{word()}-{word()}"


def entry(number: int, at: Timeline) -> Json:
    chance = random.Random(number)
    kind = chance.choices(list(KINDS), list(KINDS.values()))[0]
    introduced, promoted, deprecated, planned, removed = sorted(chance.sample(range(DAYS), 5))
    stage = chance.choice(["alpha", "beta", "ga"])
    star = "-*" if kind == "annotation" and chance.random() < 0.1 else ""
    record: Json = {"key": key(chance, kind) + star, "kind": kind, "stage": stage, "introduced": at(introduced)}
    if stage != "ga" and chance.random() < 0.5:
        record["promoted"] = {"ga": at(promoted)}
    if chance.random() < 0.9:
        since = at(chance.randint(introduced, deprecated))
        record |= {"deprecated": at(deprecated), "replaced_by": [{"key": key(chance, kind) + star, "since": since}]}
        if chance.random() < 0.7:
            record["removal_planned"] = at(planned)
        if chance.random() < 0.4:
            record["removed"] = at(removed)
    return record


def project(name: str, numbers: range, at: Timeline) -> Json:
    """The policy judges only the order of its events."""
    grace = {"beta": {"months": 9}, "ga": {"months": 12}}
    document: Json = {"project": name, "policy": {"enforced_from": at(2 * DAYS), "grace": grace}}
    if at is day:
        document["timeline"] = "dates"
    else:
        document["releases"] = [{"version": at(n), "date": day(n)} for n in range(0, DAYS, DAYS_A_RELEASE)]
    return document | {"entries": [entry(number, at) for number in numbers]}
