"""The result of one check."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    state: Literal["ok", "note", "failed"]
    detail: str


def ok(detail: str) -> Finding:
    return Finding("ok", detail)


def note(detail: str) -> Finding:
    return Finding("note", detail)


def failed(detail: object) -> Finding:
    return Finding("failed", str(detail))
