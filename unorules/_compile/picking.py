"""Which cards are meant by `2 of your cards`, when a sentence moves, shows or plays them.

A hand has no top, so its holder picks them. Cards taken from another's hand are picked blind.
"""

from __future__ import annotations

from attrs import evolve

from unorules._check.plurality import holder_of, is_one_player
from unorules._compile.context import Context
from unorules._syntax import tree as t

_GIVING = t.Discard | t.PassCards | t.PlayCards | t.MoveCards | t.Show | t.TakeCards


def spelt_out(c: Context, node: t.Statement) -> t.Block | None:
    """The lines that such a sentence is short for."""
    if not (isinstance(node, _GIVING) and isinstance(node.cards, t.First)):
        return None
    count, among = node.cards.count, node.cards.among
    holder = holder_of(among)
    if holder is None or _all_alike(c, among):
        return None
    if isinstance(node, t.TakeCards):
        return (evolve(node, cards=t.Random(count, among, at=node.cards.at)),)
    if holder == t.Role("they") and getattr(node, "who", None) not in (None, t.Role("you")):
        holder = getattr(node, "who", holder)
    elif not is_one_player(holder):
        among = _in_their_hand(among)
    choice = t.CardChoice(t.HowMany("exactly", count), among, at=node.cards.at)
    return t.Choose(holder, choice, at=node.at), evolve(node, cards=t.CardRole("chosen card"))


def _in_their_hand(cards: t.Cards) -> t.Cards:
    if isinstance(cards, t.Matching | t.Extreme):
        return evolve(cards, among=_in_their_hand(cards.among))
    return t.Hand(t.Role("they"))


def _all_alike(c: Context, cards: t.Cards) -> bool:
    possible = c.fit(cards.kinds).sometimes if isinstance(cards, t.Matching) else c.deck.every
    return len({c.deck.face[card] for card in possible}) <= 1
