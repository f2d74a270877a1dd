"""What is true of every game after every move, whatever its rules say."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from unorules._authoring.script import offered
from unorules._check.checker import Checked
from unorules._combine.relations import RELATIONS
from unorules._diagnostics import NOWHERE, Span
from unorules._engine import guises
from unorules._errors import IllegalMove
from unorules._play import inside
from unorules._play.game import Game
from unorules._syntax import tree as t

_ANYONE = t.Role("you"), t.Quantified("a", t.Group("player"))
_THE_HOLDER = t.Role("you"), t.Role("that player"), t.Role("they")
_SEEN_BY_THE_REFEREE = (
    *("step", "to_move", "hands", "draw_pile", "discard_pile", "aside", "colour", "direction"),
    *("owed", "active", "question", "rounds", "scores", "winners", "piles", "claims"),
)


class Broken(AssertionError):
    """An invariant does not hold. `claim` is the same wherever it fails, and `detail` is not."""

    def __init__(self, claim: str, detail: str = "", at: Span = NOWHERE) -> None:
        super().__init__(f"{claim}: {detail}" if detail else claim)
        self.claim, self.at = claim, at


class Limit(NamedTuple):
    """A player who holds so many of these cards is knocked out, with no exception."""

    cards: frozenset[int]
    relation: str
    number: int
    at: Span

    def is_passed(self, hand: Iterable[int]) -> bool:
        return RELATIONS[self.relation](sum(map(self.cards.__contains__, hand)), self.number)

    def room_for(self, cards: Iterable[int]) -> int | None:
        """How many of these a hand can take, in order, before it is passed."""
        holds, counts = RELATIONS[self.relation], accumulate(map(self.cards.__contains__, cards))
        return next((n for n, count in enumerate(counts) if holds(count, self.number)), None)


def check_table(game: Game) -> None:
    """The invariants that are quick enough to judge after every move of a long run."""
    _check_cards(game)
    moves, s = game.legal_moves(), inside.state(game)
    if game.is_over:
        if moves or game.to_move is not None or not game.winners:
            raise Broken("the match is over, but has no winner or still has moves")
        return
    if not moves:
        raise Broken("the player to move has no move")
    if s.closing:  # Scoring may put a question to anyone.
        return
    if game.to_move not in game.active:
        raise Broken("a player who is out has a turn", game.players[game.to_move or 0])
    if len(game.active) < len(s.hands):
        for seat, hand in enumerate(s.hands):
            if hand and seat not in game.active:
                raise Broken("a player who is out holds cards", game.players[seat])
    if s.question:  # Rules that are due to run may be waiting for the answer.
        return
    checked = game.rules._checked
    colours = checked.deck.colours_by_side[s.side]
    if colours and s.discard and game.colour not in colours:
        raise Broken("no colour is in force, and nobody is asked for one", f"{game.top} is on top")
    for limit in limits(checked):
        for seat in game.active:
            if limit.is_passed(s.hands[seat]):
                held = f"{game.players[seat]} holds {len(s.hands[seat])} cards"
                raise Broken("a player whom this rule knocks out is still in", held, limit.at)


def check_offers(game: Game) -> None:
    """What every seat is offered, in turn and out of it."""
    for seat, name in enumerate(game.players):
        own = offered(game, seat)
        moves = (*own, *offered(game, seat, by_host=True))
        if moves and (game.is_over or (seat not in game.active and seat != game.to_move)):
            raise Broken("a player who is out has a move", f'{name}, "{moves[0]}"')
        if len(set(own)) < len(own):
            raise Broken("a move is listed twice", name)


def check_moves(game: Game, seats: Iterable[int]) -> None:
    """Every move listed for these seats applies, and every other is refused without a trace."""
    before, every = snapshot(game), game.rules.moves(len(game.players))
    for seat in seats:
        listed, name = game.legal_moves(seat), game.players[seat]
        for move in listed:
            if move not in every:
                raise Broken("a legal move is missing from rules.moves", f'"{move}"')
            try:
                game.copy().apply(move, seat=seat)
            except IllegalMove as refusal:
                raise Broken("a listed move is refused", f'{name}, "{move}": {refusal}') from None
        if listed:
            check_same(before, game, "a move made on a copy changed the original")
        for move in every:
            if move not in listed:
                try:
                    game.apply(move, seat=seat)
                except IllegalMove:
                    continue
                raise Broken("a move that is not listed is accepted", f'{name}, "{move}"')
    check_same(before, game, "a refused move changed the game")


def snapshot(game: Game) -> dict[str, object]:
    seen = {name: getattr(game, name) for name in _SEEN_BY_THE_REFEREE}
    return {**seen, "moves": [game.legal_moves(seat) for seat in range(len(game.players))]}


def check_same(before: dict[str, object], game: Game, claim: str) -> None:
    if changed := [name for name, value in snapshot(game).items() if value != before[name]]:
        raise Broken(claim, f"see {', '.join(changed)}")


@lru_cache(maxsize=32)
def limits(checked: Checked) -> tuple[Limit, ...]:
    """Read from each plain `when a player holds ...: that player is knocked out`."""
    rules = checked.rules
    if any(isinstance(n, t.Event) and n.name == "being knocked out" for n in rules.nodes()):
        return ()
    found = []
    for rule in rules.rules:
        for part in () if rule.node.name.key in rules.exemptions else rule.node.body:
            if isinstance(part, t.Trigger) and part.condition is None and _knocks_out(part.body):
                found += [limit for event in part.events if (limit := _limit(checked, event))]
    return tuple(found)


def _knocks_out(body: t.Block) -> bool:
    first = next((line for line in body if not isinstance(line, t.Prose | t.Announce)), None)
    return any(first == t.Outcome(who, "are knocked out") for who in _THE_HOLDER)


def _limit(checked: Checked, event: t.Event) -> Limit | None:
    if not (isinstance(event.holding, t.Holds) and event.holding.amount and event.who in _ANYONE):
        return None
    amount, fit = event.holding.amount, checked.fitter.fit(event.holding.kinds)
    number = checked.rules.constant(amount.number)
    if number is None or not fit.is_fixed:
        return None
    return Limit(fit.always, amount.relation, number, event.at)


def _check_cards(game: Game) -> None:
    s, checked = inside.state(game), game.rules._checked
    found = sorted(chain(*guises.real_zones(s)))
    laid = game._setup.position
    if laid and laid.rest == "out" and len(s.results) == game.is_over:
        expected = _side_up(checked, laid.listed(), s.side)
    else:
        expected = _whole_deck(checked, s.side)
    if found != expected:
        surplus = Counter(found)
        surplus.subtract(expected)
        odd = [f"{n:+} {checked.deck.cards[card]}" for card, n in surplus.items() if n]
        raise Broken("the cards are no longer exactly the deck", ", ".join(odd[:5]))


@lru_cache(maxsize=32)
def _whole_deck(checked: Checked, side: int) -> list[int]:
    return _side_up(checked, checked.deck.whole, side)


def _side_up(checked: Checked, cards: Iterable[int], side: int) -> list[int]:
    deck = checked.deck
    return sorted(card if deck.side[card] == side else deck.turned[card] for card in cards)
