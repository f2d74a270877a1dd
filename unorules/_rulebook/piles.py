"""The passages that tell of piles with names, and of cards played as other cards."""

from __future__ import annotations

from collections.abc import Iterator

from unorules._rulebook import document as d
from unorules._rulebook.english import English, quoted
from unorules._rulebook.passages import Passage, asides, for_all
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._syntax import tree as t
from unorules._syntax.wording.english import capitalised, listed

_OF_SEVERAL = (
    "Play each card on a pile of your choice. Each has its own top card and {colour}, and the one "
    "that you play on is then the pile in play. An answer to a penalty goes on the pile in play."
)


def passages(tonight: RulesInForce) -> Iterator[Passage]:
    rules = tonight.ruleset
    several = rules.discard_piles()[1:]
    piles = sorted(rules.piles.values(), key=lambda pile: pile.node.kind == "draw pile")
    for node, file in {pile.node: pile.file for pile in piles}.items():
        names = [name for name in node.names if rules.piles[name.key].node == node]
        words = _declared(English(tonight), node, names)
        if several and several[-1] in (name.key for name in names):
            words += " " + _OF_SEVERAL.format(colour=rules.colour_word)
        yield Passage(
            "setting-up",
            capitalised(f"{node.kind}s" if names[1:] else f"the {names[0].text} pile"),
            tuple(d.anchor_for("pile", name.key) for name in names),
            (for_all(words),),
            "the cards are dealt" if node.kind == "discard pile" else "opening",
            asides(tonight, node.body),
            (file,),
            tonight.origin(file),
        )


def claim(w: English, node: t.Claim) -> str:
    """With no condition, and no full stop."""
    words = f"{w.claim(node)} that could be played"
    if node.claimed != t.Kind():
        words = f"{w.claim(node)}, if that could be played"
    told = "Say what it is, true or not, and it" if node.face_down else "It"
    return f"{words}. {told} counts as that card until it leaves the pile"


def _declared(w: English, node: t.PileDeclaration, names: list[t.Name]) -> str:
    called, are_several = listed((quoted(name.text) for name in names), "and"), len(names) > 1
    if node.kind == "discard pile":
        what = "There are discard piles called" if are_several else "One discard pile is"
        return f"{what} {called}. A card is turned up to start {'each' if are_several else 'it'}."
    holder = "The table" if node.holder == "table" else f"Each {node.holder}"
    what = f"face-{'up' if node.face_up else 'down'} {node.kind}"
    words = f"{holder} has {f'{what}s' if are_several else f'a {what}'} called {called}."
    each = "each" if are_several or node.holder != "table" else "it"
    if isinstance(node.start, t.Kinds):
        cards = f"every {w.kinds(node.start, False)}"
        how = f"shuffle {cards} into it" if each == "it" else f"share out {cards} among them"
        words += f" Before the deal, {how}."
    elif node.start:
        count = t.Literal(w.tonight.ruleset.constant(node.start) or 0)
        words += f" Before the deal, put {w.counted(count, 'card')} in {each}."
    if node.kind == "draw pile":
        words += " Set the rest aside." if node.start else " Share out the deck among them."
        words += " You are dealt from your own, and draw from it: to you it is the draw pile."
    return words
