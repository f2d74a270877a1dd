"""Chance: the bytes of SHAKE-256 over "<seed>:<how many times chance was used before>"."""

from __future__ import annotations

import struct
from functools import partial
from hashlib import shake_256
from types import BuiltinFunctionType
from typing import Final, TypeVar

from mypy_extensions import i64

from unorules._engine.state import State, checked

COMPILED: Final = isinstance(checked, BuiltinFunctionType)
Card = TypeVar("Card")  # As an `i64`, each would be unpacked and packed again.


def below(s: State, bound: int) -> int:
    return int.from_bytes(_roll(s, 32), "little") % bound


def shuffled(s: State, cards: list[i64]) -> list[i64]:
    """Each card gets eight bytes, read as a little-endian number, and they are sorted by it."""
    keys = _roll(s, 8 * len(cards))
    if COMPILED and len(cards) < 256:  # There a loop of our own beats `sorted` many times over.
        return by_placing(cards, keys)
    return sorted(cards, key=partial(next, iter(struct.unpack(f"<{len(cards)}Q", keys))))


def by_placing(cards: list[Card], keys: bytes) -> list[Card]:
    """The keys are even, so each is put about where it belongs, and pushes on any higher ones.

    A slot has a card's number from 1, which is where its key ends, counted in keys.
    """
    count: i64 = len(cards)
    slots = bytearray(4 * count)
    for number in range(1, count + 1):
        high: i64 = keys[8 * number - 1]
        low: i64 = keys[8 * number - 2]
        at, moving = (high << 8 | low) * 3 * count >> 16, number
        other: i64 = slots[at]
        while other:
            byte: i64 = 1
            while byte < 8 and keys[8 * moving - byte] == keys[8 * other - byte]:
                byte += 1
            difference: i64 = keys[8 * moving - byte] - keys[8 * other - byte]
            if (difference or moving - other) < 0:
                slots[at], moving = moving, other
            at += 1
            other = slots[at]
        slots[at] = moving
    return [cards[number - 1] for number in bytes(slots).translate(None, b"\0")]


def _roll(s: State, length: i64) -> bytes:
    s.fuel -= 10 + length // 8
    s.rolls += 1
    s.privy = 0
    return shake_256(f"{s.seed}:{s.rolls - 1}".encode()).digest(length)
