"""Showing the table as one view has it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from attrs import frozen
from rich.cells import cell_len
from rich.text import Text

from unorules._check.card import Card
from unorules._engine.moves import Move
from unorules._play import inside
from unorules._play.game import Game
from unorules._play.piles import Pile
from unorules._play.view import View
from unorules._syntax.wording.english import counted
from unorules._terminal.paint import Painter
from unorules._terminal.places import places
from unorules._terminal.screen import Screen, plain
from unorules._terminal.seats import in_turn_order


def numbered(view: View) -> tuple[Move, ...]:
    """The moves that a bare number picks. None do where the answers are themselves numbers."""
    is_number = any(str(move.choice).isdecimal() for move in view.legal_moves)
    return () if is_number else view.legal_moves


@frozen
class Board:
    screen: Screen
    painter: Painter

    def table(self, view: View) -> None:
        self.screen.gap()
        widest = min(max(map(cell_len, view.players)), self.screen.width // 3)
        for seat in in_turn_order(view):
            name = plain(view.players[seat], "bold" if seat == view.to_move else "")
            name.pad_right(widest - name.cell_len)
            lead = Text("> " if seat == view.to_move else "  ") + name + "  "
            self.screen.say(", ".join(_standing(view, seat)), lead=lead)
            if seat != view.seat:
                self._cards("    holds ", view.known[seat])
                self._cards("    backs ", view.backs[seat])
            for pile in view.piles:
                if seat in pile.seats:
                    self._pile("    ", pile)
        self.middle(view)

    def middle(self, view: View) -> None:
        self.screen.gap()
        for pile in view.piles:
            if pile.kind == "discard pile":
                self.screen.flow(self._discards(view, pile), "  ", gap=3)
        self.screen.flow(self._piles(view), "  ", gap=3)
        for pile in view.piles:
            if pile.kind != "discard pile" and not pile.seats:
                self._pile("  ", pile)
        known = filter(None, takewhile(bool, view.known_draw_pile))
        self.screen.flow(map(self.painter.card, known), "  To come: ")

    def hand(self, view: View) -> None:
        hand = self.painter.in_order(view.hand)
        if hand:
            self.screen.flow(map(self.painter.card, hand), "  Hand: ")
            backs = (self.painter.card(card.back) for card in hand if card.back)
            self.screen.flow(backs, "  Back: ")

    def menu(self, view: View) -> None:
        self.screen.gap()
        if view.question:
            self.screen.say(self.painter.prose(str(view.question)), lead="  ")
            if view.question.card:
                self._cards("  Playing: ", [view.question.card])
        moves = numbered(view)
        digits = len(str(len(moves)))
        self.screen.columns(
            [
                plain(f"{number:>{digits}}) ", "bold") + self.painter.move(move)
                for number, move in enumerate(moves, 1)
            ]
            or [self.painter.move(move) for move in view.legal_moves]
        )

    def scores(self, view: View) -> None:
        self.screen.gap()
        ranking = sorted(enumerate(view.scores), key=lambda pair: -pair[1])
        scores = [plain(view.players[seat], "bold") + f" ({score})" for seat, score in ranking]
        title = "Points: " if _unit(view) == "point" else "Rounds won: "
        self.screen.flow(scores, title, gap=3)

    def finishing_order(self, game: Game) -> None:
        view = game.view(None)
        self.screen.heading("Finishing order")
        for place, seat in places(game):
            name = plain(view.players[seat], "bold")
            score = f": {counted(view.scores[seat], _unit(view))}" if any(view.scores) else ""
            self.screen.say(name + score, lead=f"{place:>3}. ")

    def _cards(self, lead: str, cards: Sequence[Card]) -> None:
        self.screen.flow(map(self.painter.card, self.painter.in_order(cards)), lead)

    def _pile(self, indent: str, pile: Pile) -> None:
        seen = [self.painter.card(card) for card in takewhile(bool, pile.cards) if card]
        words = [plain(f"{pile.name}: {counted(len(pile.cards), 'card')}{',' * bool(seen)}")]
        if seen:
            words += [plain("from the top"), *seen]
        elif pile.backs and pile.backs[0]:
            words += [plain("back"), self.painter.card(pile.backs[0])]
        self.screen.flow(words, indent)

    def _discards(self, view: View, pile: Pile) -> Iterator[Text]:
        widest = max(cell_len(each.name) for each in view.piles if each.kind == pile.kind)
        name = plain(f"{pile.name}: ", "dim" if pile.closed else "")
        name.pad_right(widest + 2 - name.cell_len)
        top = next(iter(pile.cards), None)
        yield from self._top(view, name, pile.name, top, pile.colour) if top else [name + "empty"]
        yield from (plain(f"{key}: {n}") for key, n in pile.counters.items() if n is not None)
        if pile.closed or (pile.in_play and view.owed):
            yield plain("(closed)" if pile.closed else "(in play)", "dim")

    def _top(
        self, view: View, lead: Text, pile: str | None, top: Card, colour: str | None
    ) -> Iterator[Text]:
        yield lead + self.painter.card(top)
        for claim in (each for each in view.claims if (each.pile, each.depth) == (pile, 0)):
            if claim.face_down:
                yield plain("face down")
            if claim.really and claim.really != top:
                yield plain("really ") + self.painter.card(claim.really)
        if colour and colour != top.colour:
            word = view.rules._checked.rules.colour_word.capitalize()
            yield Text(f"{word}: ") + self.painter.colour(colour)

    def _piles(self, view: View) -> Iterator[Text]:
        kinds = {pile.kind for pile in view.piles}
        if view.top and "discard pile" not in kinds:
            yield from self._top(view, Text("Top:  "), None, view.top, view.colour)
        if view.owed:
            yield plain(f"Penalty: {view.owed}", "bold")
        pile = plain(f"Draw pile: {view.draw_pile_size}")
        back = next(iter(view.draw_pile_backs), None)
        if "draw pile" not in kinds:
            yield pile + ", back " + self.painter.card(back) if back else pile
        for name, value in view.counters.items():
            if isinstance(value, int) and not any(name in each.counters for each in view.piles):
                yield plain(f"{name}: {value}")
        yield from (plain(f"{name}: {what}") for name, what in _remembered(view, None))
        yield from (plain(f"({mark})") for mark, seats in view.marks.items() if None in seats)


def _unit(view: View) -> str:
    return "point" if inside.program(view.rules).keeps_score else "win"


def _standing(view: View, seat: int) -> Iterator[str]:
    yield counted(view.hand_sizes[seat], "card") if seat in view.active else "out"
    if any(view.scores):
        yield counted(view.scores[seat], _unit(view))
    team = next(team for team in view.teams if seat in team)
    if partners := [view.players[other] for other in team if other != seat]:
        yield "with " + " and ".join(partners)
    for name, values in view.counters.items():
        if isinstance(values, tuple) and values[seat] is not None:
            yield f"{name} {values[seat]}"
    yield from (f"{name} {what}" for name, what in _remembered(view, seat))
    yield from (mark for mark, seats in view.marks.items() if seat in seats)


def _remembered(view: View, seat: int | None) -> Iterator[tuple[str, str]]:
    """Of one seat, or of the table."""
    for name, kept in view.remembered.items():
        if isinstance(kept, tuple):
            kept = None if seat is None else kept[seat]
        elif seat is not None:
            continue
        if kept is not None:
            yield name, view.players[kept] if isinstance(kept, int) else kept
