"""A game at the page's table. The page keeps it as a save, and hands that in with each request."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from backend.scene import Scene, bots_in_line
from backend.work import FILE, Json, Work, rules_of
from unorules import Card, Game, SetupError
from unorules.bots import GreedyBot

_DEALS_TRIED = 300
_latest: dict[str, Game] = {}


def deal(
    work: Work,
    names: list[str],
    cards: list[str],
    seed: int | None = None,
    ages: list[int | None] | None = None,
) -> str:
    """With `cards`, the first seat holds one of them, and can play it now if any deal allows."""
    rules = rules_of(work)
    seed = secrets.randbits(64) if seed is None else seed
    dealt = partial(Game, rules, names, ages=ages)
    return _kept(_holding(dealt, cards, seed) if cards else dealt(seed=seed))


def join(save: str, name: str) -> str:
    game = _game(save)
    game.join(name)
    return _kept(game)


def look(save: str, viewer: int | None, people: list[int]) -> Json:
    return Scene(_game(save), viewer, people).to_dict()


def move(save: str, seat: int, move: str, reported: bool) -> str:
    game = _game(save)
    if reported:
        game.report(move, seat)
    else:
        game.apply(move, seat=seat)
        # The game asks "another card?" even of a player who has none, to give nothing away.
        if game.to_move == seat and [str(each) for each in game.legal_moves()] == ["choose done"]:
            game.apply("choose done")
    return _kept(game)


def let_a_bot_move(save: str, people: list[int]) -> str:
    """The save is the same if no bot wants to move."""
    game = _game(save)
    for seat in bots_in_line(game, people):
        if choice := GreedyBot(hash((game.step, seat)))(game.view(seat)):
            game.apply(choice, seat=seat)
            return _kept(game)
    return save


def source(save: str, file: str, line: int) -> Json:
    """A file as it was when this game was dealt."""
    texts = {each.name: each.text for each in _game(save).rules._recipe.sources}
    return {"file": file, "line": line, "text": texts[file], "own": file == FILE}


def _holding(dealt: Callable[..., Game], cards: list[str], seed: int) -> Game:
    """Real deals are tried, so that all that the rules do as a round starts has been done."""
    best = None
    for each in range(seed, seed + _DEALS_TRIED):
        game = dealt(seed=each)
        if any(str(face) in cards for card in game.hands[0] for face in (card, card.back)):
            if game.to_move == 0 and any(str(m.card) in cards for m in game.legal_moves()):
                return game
            best = best or game
    return best or _planted(game, cards[0])


def _planted(dealt: Game, card: str) -> Game:
    """For a card that is never dealt, or next to never."""
    hands: list[Iterable[Card | str]] = [[*dealt.hands[0][1:], card], *dealt.hands[1:]]
    with suppress(SetupError):
        return Game.from_position(
            dealt.rules,
            players=dealt.players,
            hands=hands,
            discard=dealt.discard_pile,
            colour=dealt.colour,
        )
    raise SetupError(f"These rules never put {card} in your hand.")


def _game(save: str) -> Game:
    if save not in _latest:
        _remember(save, Game.from_json(save))
    return _latest[save].copy()


def _kept(game: Game) -> str:
    _remember(save := game.to_json(), game)
    return save


def _remember(save: str, game: Game) -> None:
    _latest.clear()
    _latest[save] = game
