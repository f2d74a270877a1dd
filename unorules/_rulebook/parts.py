"""The parts of a rule as paragraphs: triggers, replacements, effects, actions and permissions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from attrs import evolve

from unorules._rulebook import document as d
from unorules._rulebook import piles
from unorules._rulebook.english import English
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._rulebook.sentences import drawing, full_sentence, steps, under
from unorules._rulebook.trees import PLAYING, about_you, lifted, without_prose
from unorules._syntax import tree as t
from unorules._syntax.shapes import CURRENT_COLOUR, HOLDS_NOTHING, TOP_CARD, YOU, all_of, conjuncts
from unorules._syntax.wording.english import capitalised, join, listed, maybe
from unorules._syntax.wording.nouns import has_clause, spared
from unorules._syntax.wording.piles import way_up

_OPENINGS = {
    "a round starts": "at the start of each round",
    "the cards are dealt": "once the cards are dealt",
    "a round has been scored": "after each round",
    "the draw pile runs out": "when a card is needed and the draw pile is empty",
}
# What a player would do, and what they do when it goes ahead.
_WOULD = {
    "drawing a card": ("draw a card", "draw the card"),
    "owing cards": ("get a penalty of cards", "get the penalty"),
    "owing turns": ("get a penalty of turns", "get the penalty"),
    "taking a penalty": ("take a penalty", "take the penalty"),
    "losing a turn": ("miss a turn", "miss the turn"),
    "giving up a hand": ("give up a whole hand", "give up the whole hand"),
    "being knocked out": ("be knocked out", "are knocked out"),
    "winning the round": ("win the round", "win the round"),
    "winning the match": ("win the match", "win the match"),
}
# The verb, its manner, and what follows from being allowed to.
_WAYS = {
    "play": ("play", "", ""),
    "jump": ("play", "out of turn", "Play carries on from you."),
    "answer": ("answer a penalty with", "", ""),
    "add": ("add", "to your play", "The cards then take effect in order."),
}
_BY_COLOUR, _BY_SYMBOL = (
    t.Kind(test=t.HasColour(CURRENT_COLOUR)),
    t.Kind(test=t.HasSymbol(TOP_CARD)),
)


def told(tonight: RulesInForce, parts: Iterable[t.Part]) -> list[d.Block]:
    """Permissions that differ only in their cards are merged."""
    blocks: list[d.Block] = []
    groups = [list(alike) for _, alike in groupby(parts, _likeness)]
    last_of = {n.way: group for group in groups if isinstance(n := group[0], t.Permission)}
    for group in groups:
        w, first = English(tonight, group), group[0]
        if isinstance(first, t.Permission):
            kinds = [each.kinds for each in group if isinstance(each, t.Permission)]
            blocks += as_blocks([_permitted(w, first, _widest(tonight, kinds))])
            if last_of[first.way] is group and first.mode != "may not" and _WAYS[first.way][2]:
                blocks.append(d.paragraph(_WAYS[first.way][2]))
        else:
            blocks += as_blocks([_whole(w, first)])
    return blocks


def of_a_card(tonight: RulesInForce, lines: Iterable[t.Node]) -> English:
    return English(tonight, lines).but(the_card="this card", just_played=True)


def in_steps(w: English, block: t.Block) -> list[d.Block]:
    """One paragraph, unless a reader could lose track of what a condition covers."""
    items = steps(w, block)
    if len(items) == 2 and not items[1].items and not hasattr(without_prose(block)[0], "body"):
        return [d.paragraph(*items[0].text, " ", *items[1].text)]
    return as_blocks(items)


def as_blocks(items: Sequence[d.Item]) -> list[d.Block]:
    if len(items) > 1:
        return [d.Bullets(tuple(items))]
    (item,) = items
    return [d.Paragraph(item.text), *([d.Bullets(item.items)] if item.items else [])]


def _likeness(part: t.Part) -> object:
    return (part.mode, part.way, part.condition) if isinstance(part, t.Permission) else object()


def _whole(w: English, part: t.Part) -> d.Item:
    match part:
        case t.Trigger():
            return _trigger(w, part)
        case t.Replacement():
            return _replacement(w, part)
        case t.Effect(kinds, as_well, condition, body):
            lead = _then_if(w, f"when you play {w.a_card(kinds)}", condition)
            lead += f", this happens {'after' if as_well else 'in place of'} its usual effect"
            return under(w.but(just_played=True), lead, body, ":")
        case t.Action():
            return _action(w, part)
        case t.Exemption(rule, condition):
            words = f"the rule {w.rule_name(rule)} does not apply"
        case t.Ban(action, condition) if w.is_reported(action):
            words = f"the referee may not report you for {w.action(action)}"
        case t.Ban(action, condition):
            words = f"you may not {w.doing(action)}"
        case t.ColourBan(condition=condition):
            words = f"{w.permission(part)} (unless no other {w.colour_word()} is left)"
        case t.Claim(condition=condition):
            words = piles.claim(w, part)
        case t.Sight(backs, cards, condition):
            side = "the back of" if w.is_single(cards) else "the backs of"
            words = join("you may see", side * backs, w.cards(cards))
        case _:
            return d.Item((full_sentence(w.part(part)),))
    return d.Item((full_sentence(_if(w, condition, words)),))


def _if(w: English, condition: t.Test | None, words: str) -> str:
    return f"{w.guard(condition)}, {words}" if condition else words


def _then_if(w: English, words: str, condition: t.Test | None) -> str:
    return f"{words}, {w.guard(condition)}" if condition else words


# Permissions


def _widest(tonight: RulesInForce, kinds: list[t.Kinds]) -> list[t.Kinds]:
    """`a Skip` covers `a Skip that is red`."""
    if len(kinds) > 1 and any(tonight.fit(kind).always == tonight.deck.every for kind in kinds):
        return [t.Kind()]
    kinds = list(dict.fromkeys(kinds))
    plain = set(kinds)
    return [
        kind
        for kind in kinds
        if not (isinstance(kind, t.Kind) and kind.test and evolve(kind, test=None) in plain)
    ]


def _where(w: English, test: t.Test | None) -> str | None:
    """A condition that says where a card goes, or which way up."""
    if isinstance(test, t.PileIs) and test.state == "in play":
        return f"on {w.cards(test.pile)}"
    return way_up(test)


def _permitted(w: English, first: t.Permission, kinds: list[t.Kinds]) -> d.Item:
    verb, manner, _ = _WAYS[first.way]
    if len(kinds) == 1 and (only := spared(evolve(first, kinds=kinds[0]))):
        words = f"you may {verb} only {w.a_card(only)}"
        return d.Item((full_sentence(_if(w, first.condition, words)),))
    cards = []
    if _BY_COLOUR in kinds and _BY_SYMBOL in kinds:
        ways = listed([w.colour_word(), *w.symbol_words()], "or")
        cards.append(f"a card that matches the top card by {ways}")
    others = (kind for kind in kinds if not cards or kind not in (_BY_COLOUR, _BY_SYMBOL))
    cards += ["any card" if kind == t.Kind() else w.a_card(kind) for kind in others]
    condition = first.condition
    if first.way == "answer" and about_you(condition) == [t.Owes(None, "cards")]:
        condition = condition if w.tonight.has(t.Owe, unit="turns") else None
    *others_, last = conjuncts(condition) or (None,)
    if first.way == "play" and (where := _where(w, last)):
        condition, cards = (
            all_of(list(filter(None, others_))),
            [f"{card} {where}" for card in cards],
        )
    if len(cards) > 2:
        lead = _if(w, condition, join("you", first.mode, verb, "any of these", manner))
        return d.Item((f"{capitalised(lead)}:",), tuple(d.Item((each,)) for each in cards))
    is_long = any(map(has_clause, kinds))
    what = (", or " if is_long else " or ").join(cards)
    is_free = all(kind != t.Kind() and w.tonight.fit(kind).is_fixed for kind in kinds)
    if (
        (first.mode, first.way, condition) == ("may", "play", None)
        and is_free
        and not first.condition
    ):
        what += " on anything"
    words = join("you", first.mode, verb, *((manner, what) if is_long else (what, manner)))
    return d.Item((full_sentence(_if(w, condition, words)),))


# Events


def _trigger(w: English, part: t.Trigger) -> d.Item:
    w = w.but(just_played=all(event.name in PLAYING for event in part.events))
    condition, body = lifted(part.condition, part.body)
    match part.events, conjuncts(condition):
        case (t.Event("make a play", t.Role("you")),), (
            t.AboutPlayers(t.Role("you"), t.LeftWith(left)),
            *others,
        ):
            lead = f"when your play leaves you with {w.amount_of(left, 'card')}"
            condition = all_of(others)
        case (t.Event(name),), _ if name in _OPENINGS:
            lead = _OPENINGS[name]
        case (t.Event("use") as event,), _:
            lead = f"after {_event(w, event)}"
        case (t.Event("hold") as event,), _:
            lead = f"as soon as {_event(w, event)}"
        case events, _:
            lead = f"when {listed((_event(w, event) for event in events), 'or')}"
    return under(w, _then_if(w, lead, condition), body)


def _event(w: English, node: t.Event) -> str:
    if node.who and node.action:
        if w.is_reported(node.action):
            return w.sentence(node.who, f"are reported for {w.action(node.action)}")
        # Cards are drawn for other reasons too, and those are not the move.
        turn = f" for {'your' if node.who == YOU else 'their'} turn" * (node.action.key == "draw")
        return w.sentence(node.who, w.doing(node.action) + turn)
    if node.who and node.name == "add to the penalty":
        return w.sentence(node.who, "give a penalty (a new one, or on top of another)")
    if node.who and node.name == "call a colour":
        return w.sentence(node.who, f"call a {w.colour_word()}")
    return w.event(node)


def _replacement(w: English, part: t.Replacement) -> d.Item:
    event, condition = part.event, part.condition
    is_void = without_prose(part.body) in ((), (t.Nothing(),))
    if event.kinds:
        card = w.a_card(event.kinds)
        if is_void and condition == t.AboutPlayers(YOU, HOLDS_NOTHING):
            return d.Item((full_sentence(f"if you play {card} as your last, it has no effect"),))
        if is_void:
            return d.Item((full_sentence(_if(w, condition, f"{card} has no effect")),))
        lead = f"when {card} would take effect"
        w = w.but(just_played=True, usual="the card takes effect")
    else:
        would, usual = _WOULD[event.name]
        lead = join("when", w.players(event.who or YOU), "would", would, w.cause(event))
        w = w.but(usual=f"you {usual}")
    lead = _then_if(w, lead, condition)
    if is_void:
        return d.Item((full_sentence(f"{lead}, that does not happen"),))
    return under(w, f"{lead}, this happens instead", part.body, ":")


# Actions


def _action(w: English, part: t.Action) -> d.Item:
    tests = conjuncts(part.condition)
    rest = [n for n in tests if [*map(w.tonight.omitted, about_you(n))] != [part.name.key]]
    once, condition, body = len(rest) < len(tests), all_of(rest), without_prose(part.body)
    is_a_must = part.name.key in w.tonight.musts and t.Advice("never") not in part.body
    doing, takes_object = w.doing(part.name), w.is_a_verb(part.name)
    match body:
        case (t.Draw(t.Role("you"), _, ()) as draw,) if part.name.key == "draw" and not part.naming:
            doing, body = drawing(w, draw), ()
        case (line,) if w.tonight.call_made_by(line) == part.name:
            body = ()
    deed = f"you {'must' if is_a_must else 'may'} {doing}"
    if part.timing == "reported by the host":
        deed, takes_object = f"the referee may report you for {w.action(part.name)}", False
        opening = "once in a turn" * once
    elif part.timing == "at any time" and is_a_must:
        opening, deed = "before you play", deed + " once" * once
    elif part.timing == "on your turn":
        opening = "once " * once + part.timing
    else:
        opening = "once in a turn, " * once + part.timing
    if part.naming:
        deed += f"{' ' if takes_object else ', naming '}{w.object(part.naming)}"
    lead = ", ".join(filter(None, (opening, maybe(w.guard, condition), deed)))
    item = under(w, lead, body, ":") if body else d.Item((full_sentence(lead),))
    if t.Advice("never") in part.body and not item.items:
        return d.Item((*item.text, " A careful player never does this."))
    return item
