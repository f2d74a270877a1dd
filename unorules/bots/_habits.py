"""Rules of thumb: what a move is worth, judged from one's own hand and the others' sizes."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import frozen

from unorules._engine.moves import Move
from unorules.bots._traits import Trait, Traits


@frozen
class Weights:
    """What counts for playing a card now. They come from self-play with two players."""

    wild: float
    lone_colour: float
    symbol_repeated: float
    skip: float
    skip_with_follow_up: float
    harm: float
    # Divided by the size of the next player's hand.
    skip_when_threatened: float
    harm_when_threatened: float
    # Multiplied by how near one's own hand is to the limit.
    wild_when_full: float = 3.0
    knock_out: float = 13.0
    swap_for_fewer: float = 11.0
    card_shed: float = 1.5
    last_defence: float = -6.0
    spare_defence: float = 4.5
    answer_size: float = -0.4
    take: float = -5.0
    take_per_card: float = 0.4
    take_and_go_out: float = -15.0


# Saving the best cards for the end pays only where a hand stays with its player.
KEEPING = Weights(
    wild=-7.0,
    lone_colour=2.8,
    symbol_repeated=-2.0,
    skip=-5.0,
    skip_with_follow_up=5.8,
    harm=-0.48,
    skip_when_threatened=4.6,
    harm_when_threatened=6.0,
)
SWAPPING = Weights(
    wild=0.6,
    lone_colour=0.5,
    symbol_repeated=-0.7,
    skip=3.2,
    skip_with_follow_up=0.4,
    harm=-0.5,
    skip_when_threatened=4.5,
    harm_when_threatened=1.5,
)


def worths(
    traits: Traits, moves: Sequence[Move], hand: list[Trait], theirs: int, owed: int
) -> list[float]:
    """For plays, `take` and calls of a colour. `theirs` is the size of the next player's hand."""
    weights = SWAPPING if traits.swapping else KEEPING
    colours = [card.colour for card in hand]
    found = []
    for move in moves:
        if move.card is not None:
            card = traits.cards[move._slot]
            alike = colours.count(card.colour) - 1
            found.append(_play(weights, traits.limit, card, alike, hand, theirs or 1, owed))
        elif move.kind == "choose":
            found.append(sum(2 + card.skips / 2 for card in hand if card.colour == move.choice))
        else:
            fatal = len(hand) + owed > traits.limit
            found.append(
                weights.take + weights.take_per_card * owed + weights.take_and_go_out * fatal
            )
    return found


def _play(
    w: Weights, limit: int, card: Trait, alike: int, hand: list[Trait], theirs: int, owed: int
) -> float:
    colour, symbol, harm, skips, sheds, swaps, stacks = card
    left = len(hand) - 1
    repeated = False
    if colour is None:
        worth = w.wild + w.wild_when_full * left / limit
    else:
        repeated = [each.symbol for each in hand].count(symbol) > 1
        worth = w.lone_colour * (not alike) + w.symbol_repeated * repeated
    if skips:
        worth += w.skip + w.skip_when_threatened / theirs
        worth += w.skip_with_follow_up * (colour is None or alike > 0 or repeated)
    if harm > 0:
        worth += w.harm * harm + w.harm_when_threatened / theirs
        worth += w.knock_out * (theirs + harm + owed > limit)
    if stacks:
        as_good = sum(each.stacks and abs(each.harm) >= abs(harm) for each in hand)
        worth += w.spare_defence if as_good > 1 else w.last_defence
    if owed:
        worth += w.answer_size * abs(harm)
    if swaps:
        worth += w.swap_for_fewer * (left - theirs) / (left + theirs + 1)
    if sheds:
        worth += w.card_shed * alike
    return worth


def judged_by_habit(moves: Sequence[Move], asked: str | None) -> Sequence[Move]:
    """The moves that `worths` can choose between. With none, there is no habit to go by."""
    if asked:
        return moves if asked == "colour" else ()
    if moves[0].kind != "play":
        return ()
    return [move for move in moves if move.kind in ("play", "take")]
