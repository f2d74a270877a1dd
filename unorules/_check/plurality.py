"""Whether a phrase can stand for more than one player or card."""

from __future__ import annotations

from unorules._syntax import tree as t
from unorules._syntax.shapes import NAMED_CARD, YOU

SINGLE_CARDS = "this card", "top card", "covered card", "penalty card", "drawn card", "named card"


def is_one_player(players: t.Players) -> bool:
    """`the chosen player` counts as one: where several were chosen, one means the first."""
    match players:
        case t.Neighbour(_, of) | t.Related(of, "partner"):
            return is_one_player(of)
        case t.Quantified(determiner):
            return determiner in ("a", "the")
    return isinstance(players, t.Role | t.Person | t.RememberedPlayer)


def is_one_card(cards: t.Cards) -> bool:
    is_single = isinstance(cards, t.CardRole) and cards.role in SINGLE_CARDS
    return is_single or isinstance(cards, t.RememberedCard)


def names_someone(players: t.Players) -> bool:
    """Whether, as the subject of a sentence, it becomes `that player`."""
    return is_one_player(players) and players != YOU


def holder_of(cards: t.Cards) -> t.Players | None:
    if isinstance(cards, t.Matching | t.Extreme):
        return holder_of(cards.among)
    return cards.of if isinstance(cards, t.Hand) else None


def picked_from_a_hand(statement: t.Statement) -> t.Cards | None:
    """If it gives up `2 of your cards`, those among which their holder must say which."""
    match statement:
        case t.Discard() | t.PassCards() | t.PlayCards() | t.MoveCards() | t.Show():
            if isinstance(statement.cards, t.First) and holder_of(statement.cards.among):
                return statement.cards.among
    return None


def gives_up_the_named_card(statement: t.Statement) -> bool:
    """It is then one from the hand of the statement's subject."""
    is_giving = isinstance(statement, t.Discard | t.PassCards | t.PlayCards)
    return is_giving and getattr(statement, "cards", None) == NAMED_CARD
