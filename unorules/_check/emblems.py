"""What each card's picture shows of its effect. A `Card` carries it, so that it can draw itself."""

from __future__ import annotations

from unorules._check.card import Emblem
from unorules._check.card_descriptions import Fitter
from unorules._check.deck import Deck
from unorules._check.plurality import is_one_player
from unorules._combine.ruleset import RuleSet
from unorules._syntax import tree as t

# By the names that `_rulebook/pictures.py` draws, the most telling first.
_SIGNS: dict[type[t.Node], str] = {
    t.Outcome: "out",
    t.CancelPenalty: "stop",
    t.TakePenalty: "shield",
    t.TurnOver: "turn over",
    t.Chance: "die",
    t.Swap: "swap",
    t.ShareOut: "shuffle",
    t.Shuffle: "shuffle",
    t.Reverse: "reverse",
    t.TakeEffect: "copy",
    t.TakeCards: "take",
    t.PassCards: "pass",
    t.Discard: "discard",
    t.TurnUp: "die",
    t.Show: "eye",
    t.Draw: "draw",
    t.LoseTurns: "skip",
    t.GoNext: "again",
    t.Mark: "flag",
}


def give_emblems(rules: RuleSet, deck: Deck, fitter: Fitter) -> None:
    effects = [kind.effect for kind in deck.types]
    for rule in reversed(rules.precedence):
        for part in rule.node.body:
            if isinstance(part, t.Effect) and part.condition is None and not part.as_well:
                for number in fitter.fit(part.kinds).always:
                    effects[number] = part.body
    shown = {id(effect): effect for effect in effects}
    found = {key: _emblem(rules, effect) for key, effect in shown.items()}
    for number, card in enumerate(deck.cards):
        (emblem, is_open), value = found[id(effects[number])], deck.value[number]
        if value is not None or is_open:
            sign = emblem.sign if emblem.sign == "reverse" else ""
            emblem = Emblem(sign, "+?" if is_open else f"+{value}")
        emblem = emblem._replace(colours=deck.colours_by_side[deck.side[number]][:4])
        for face in filter(None, (card, deck.cards[deck.turned[number]].back)):
            object.__setattr__(face, "_emblem", emblem)


def _emblem(rules: RuleSet, effect: t.Block) -> tuple[Emblem, bool]:
    """And whether it makes someone owe cards until something happens."""
    by_kind = {type(node): node for line in effect[::-1] for node in line.walk()}
    owing = by_kind.get(t.Owe)
    is_open = isinstance(owing, t.Owe) and isinstance(owing.extent, t.Test)
    kind = next((kind for kind in _SIGNS if kind in by_kind), t.Node)
    sign = _SIGNS.get(kind, "colours" * (t.CallColour in by_kind))
    count: t.Number | None = None
    match by_kind.get(kind):
        case t.Draw(_, t.Test()):
            sign = "wheel"
        case t.Draw(who, t.Number() as count):
            is_aimed = who == t.Role("chosen player")
            sign = "target" if is_aimed else "draw" if is_one_player(who) else "rain"
        case t.LoseTurns(t.NextPlayers(count)):
            pass
    return Emblem(sign, str(rules.constant(count) or "")), is_open
