"""Who sits at the table. A bot is known by its name, so a plain save says who the bots are."""

from __future__ import annotations

import re
from collections.abc import Sequence

from unorules._play.rules import Rules, check_player_count
from unorules._play.table import Table
from unorules.bots import GreedyBot, RandomBot, SearchBot

Factory = type[RandomBot | GreedyBot | SearchBot]

BOTS: dict[str, Factory] = {"random": RandomBot, "greedy": GreedyBot, "search": SearchBot}
_BOT_NAME = re.compile(rf"({'|'.join(kind.title() for kind in BOTS)})Bot(?: \d+)?")
_USUAL_TABLE = 4


def names_for(players: str | None, rules: Rules) -> list[str]:
    """From `Ann,Ben,greedy`, or from a number: one person, and bots to make it up."""
    if players is None or re.fullmatch(r"\s*\d{1,9}\s*", players):
        usual = min(rules.players, key=lambda count: abs(count - _USUAL_TABLE))
        count = usual if players is None else int(players)
        check_player_count(rules, count)
        players = "Player" + ",greedy" * (count - 1)
    names: list[str] = []
    for name in players.split(","):
        names.append(name_beside(names, name.strip()))
    return names


def name_beside(names: Sequence[str], typed: str) -> str:
    """A person's name as it is, and for `greedy` that of one more such bot."""
    bot = BOTS.get(typed.casefold().removesuffix("bot"))
    if bot is None:
        return typed
    others = list(bots_among(names).values()).count(bot)
    return bot.__name__ + f" {others + 1}" * (others > 0)


def in_turn_order(table: Table) -> list[int]:
    """Every seat, starting with the one that the game waits for."""
    ring = table.seating[:: table.direction]
    first = ring.index(table.to_move or 0)
    return [*ring[first:], *ring[:first]]


def bots_among(names: Sequence[str]) -> dict[int, Factory]:
    matches = {seat: _BOT_NAME.fullmatch(name) for seat, name in enumerate(names)}
    return {seat: BOTS[match[1].lower()] for seat, match in matches.items() if match}
