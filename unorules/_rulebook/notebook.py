"""A game or a view, drawn as HTML for a notebook."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from unorules._check.card import Card
from unorules._play.game import Game
from unorules._play.piles import Pile
from unorules._play.view import View
from unorules._rulebook.pictures import picture
from unorules._syntax.wording.english import counted, listed

# It takes its colours from the notebook's theme.
_STYLE = """<style>
.uno-table table { border-collapse: collapse; margin: .5em 0; table-layout: auto }
.uno-table table :is(th, td) { vertical-align: middle; padding: .3em .7em }
.uno-table table :is(th, td) { text-align: left !important }
.uno-table p { margin: .3em 0 }
.uno-table small { font-weight: 400; opacity: .75 }
.uno-table .cards { display: flex; flex-wrap: wrap; gap: 3px; align-items: center }
.uno-table .cards svg, .uno-table .unseen { width: 44px; height: 66px; flex: none }
.uno-table .unseen { width: 16px; border-radius: 4px; background: #8a9099 }
</style>"""


def of_a_game(game: Game) -> str:
    return _html(game, game.view(None), game.hands, "as the referee sees it")


def of_a_view(view: View) -> str:
    whose = "a spectator" if view.seat is None else view.players[view.seat]
    return _html(view, view, view.known, f"as {whose} sees it")


def _html(table: Game | View, view: View, hands: Sequence[Sequence[Card]], whose: str) -> str:
    title = " + ".join((view.rules.name, *view.rules.house_rules))
    rows = [_pile(table, pile) for pile in table.piles]
    if not any(pile.in_play for pile in table.piles):
        facts = view.colour and f"{view.colour} in force", *_claimed(table, None)
        rows.insert(0, _row("Top card", facts, _cards(view.discard_pile[:1])))
    for seat in view.seating:
        backs = view.backs[seat] if table is view else ()
        unseen = view.hand_sizes[seat] - len(hands[seat])
        cards = _cards(hands[seat], unseen) + (f"Backs: {_cards(backs)}" if backs else "")
        rows.append(_row(view.players[seat], _of_a_seat(view, seat), cards))
    return (
        f'<div class="uno-table">{_STYLE}<p><b>{escape(title)}</b>, round {view.round}, '
        f"step {view.step}, {escape(whose)}<br><small>{', '.join(_of_the_table(view))}</small></p>"
        f"<table>{''.join(rows)}</table><p>{escape(_what_next(table))}</p></div>"
    )


def _pile(table: Game | View, pile: Pile) -> str:
    owners = " and ".join(table.players[seat] for seat in pile.seats)
    state = pile.colour, "in play" * pile.in_play, "closed" * pile.closed
    facts = counted(len(pile.cards), "card"), *state, *_claimed(table, pile.name)
    cards = pile.cards if pile.face_up and pile.kind == "pile" else pile.cards[:1]
    shown = _cards(filter(None, cards), unseen=cards.count(None))
    return _row(f"{owners}: {pile.name}" if owners else pile.name, facts, shown)


def _claimed(table: Game | View, pile: str | None) -> Iterator[str]:
    for claim in table.claims:
        if claim.pile == pile and not claim.depth:
            yield "face down" * claim.face_down
            yield f"really {claim.really}" if claim.really else ""


def _row(name: str, facts: Iterable[str | None], cards: str) -> str:
    heading = f"{escape(name)}<br><small>{escape(', '.join(filter(None, facts)))}</small>"
    return f'<tr><th scope="row">{heading}</th><td>{cards}</td></tr>'


def _cards(cards: Iterable[Card], unseen: int = 0) -> str:
    face_down = '<span class="unseen"></span>' * unseen
    return f'<div class="cards">{"".join(map(picture, cards))}{face_down}</div>'


def _of_the_table(view: View) -> Iterator[str]:
    yield "clockwise" if view.direction == 1 else "anticlockwise"
    if not any(pile.kind == "draw pile" for pile in view.piles):
        yield f"{view.draw_pile_size} to draw"
    if view.owed:
        yield f"a penalty of {view.owed}"


def _of_a_seat(view: View, seat: int) -> Iterator[str]:
    away = "not in the round" if seat in view.present else "has left"
    yield counted(view.hand_sizes[seat], "card") if seat in view.active else away
    yield f"score {view.scores[seat]}"
    if seat == view.dealer:
        yield "dealer"
    if seat == view.to_move:
        yield "to move"


def _what_next(table: Game | View) -> str:
    if table.is_over and not table.winners:
        return "The match was abandoned."
    if table.to_move is None:
        return f"The match was won by {listed([table.players[n] for n in table.winners], 'and')}."
    moves = table.legal_moves() if isinstance(table, Game) else table.legal_moves
    waiting = f"The game waits for {table.players[table.to_move]}."
    offer = f" Moves: {', '.join(map(str, moves))}." if moves else ""
    return (table.question.plain_text if table.question else waiting) + offer
