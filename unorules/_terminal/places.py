"""The finishing order of a match, of which the rules name only the winners."""

from __future__ import annotations

from contextlib import suppress
from itertools import groupby

from unorules._errors import RuleFault, SaveError
from unorules._play.game import Game


def places(game: Game) -> list[tuple[int, int]]:
    """Each place and seat, best first. Seats that nothing tells apart share a place.

    After the winners come those who stayed, by score and then by how their last round ended,
    and then those who left the match, the latest first.
    """
    left = _leavers(game)
    staying = [seat for seat in range(len(game.players)) if seat not in left]
    scores = [game.scores[seat] for seat in staying]
    winning = max(scores) if game.winner is None else game.scores[game.winner]
    sign = 1 if min(scores) == winning < max(scores) else -1
    last_round = game.rounds[-1].places if game.rounds else ()

    def rank(seat: int) -> tuple[int, ...]:
        if seat in game.winners:
            return (0,)
        if seat in left:
            return 2, -left.index(seat)
        side = next(team for team in game.teams if seat in team)
        best = next((n for n, other in enumerate(last_round) if other in side), len(last_round))
        return 1, sign * max(game.scores[each] for each in side), best

    order: list[tuple[int, int]] = []
    for _, level in groupby(sorted(range(len(game.players)), key=rank), rank):
        place = len(order) + 1
        order += [(place, seat) for seat in level]
    return order


def _leavers(game: Game) -> list[int | None]:
    """A save whose history can't be rebuilt still has its scores."""
    with suppress(SaveError, RuleFault):
        return [event.seat for event in game.events() if event.kind == "leave"]
    return []
