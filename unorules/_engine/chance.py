"""Chance: the bytes of SHAKE-256 over "<seed>:<how many times chance was used before>"."""

from __future__ import annotations

import struct
from functools import partial
from hashlib import shake_256
from types import BuiltinFunctionType
from typing import Final

from mypy_extensions import i64

from unorules._engine.state import State, checked

COMPILED: Final = isinstance(checked, BuiltinFunctionType)


def below(s: State, bound: int) -> int:
    return int.from_bytes(_roll(s, 32), "little") % bound


def shuffled(s: State, cards: list[i64]) -> list[i64]:
    """Each card gets eight bytes, read as a little-endian number, and they are sorted by it."""
    keys = _roll(s, 8 * len(cards))
    if COMPILED:  # There a loop of our own beats `sorted` several times over.
        return by_placing(cards, keys)
    return sorted(cards, key=partial(next, iter(struct.unpack(f"<{len(cards)}Q", keys))))


def by_placing(cards: list[i64], keys: bytes) -> list[i64]:
    """The keys are even, so each is put about where it belongs, and pushes on any higher ones."""
    count: i64 = len(cards)
    slots: list[i64] = [-1] * (3 * count)
    for index in range(count):
        high: i64 = keys[8 * index + 7]
        at, moving = (high << 8 | keys[8 * index + 6]) * count >> 15, index
        while (other := slots[at]) >= 0:
            byte: i64 = 7
            while byte and keys[8 * moving + byte] == keys[8 * other + byte]:
                byte -= 1
            difference: i64 = keys[8 * moving + byte] - keys[8 * other + byte]
            if (difference or moving - other) < 0:
                slots[at], moving = moving, other
            at += 1
        slots[at] = moving
    return [cards[index] for index in slots if index >= 0]


def _roll(s: State, length: i64) -> bytes:
    s.fuel -= 10 + length // 8
    s.rolls += 1
    s.privy = 0
    return shake_256(f"{s.seed}:{s.rolls - 1}".encode()).digest(length)
