"""Phrases for cards and colours that take in more, or less, than it seems."""

from __future__ import annotations

from collections.abc import Iterator

from attrs import evolve

from unorules._check.pitfalls.lines import Lines, each, instead_of_the_line, named, said, warning
from unorules._check.plurality import is_one_player
from unorules._diagnostics import Diagnostic, Remedy, Span
from unorules._syntax import tree as t
from unorules._syntax.shapes import (
    JUST_ONE,
    THIS_CARD,
    YOU,
    all_of,
    alternatives,
    conditions,
    conjuncts,
    walk,
)
from unorules._syntax.wording import Wording

_ONE = JUST_ONE, t.HowMany("up to", t.Literal(1))
_CHOSEN = t.CardRole("chosen card")


def warnings(lines: Lines) -> Iterator[Diagnostic]:
    for nodes in map(walk, lines.bodies):
        yield from _unused_colours(nodes)
        yield from _highest_of_one(nodes)
    for part in lines.parts:
        if isinstance(part, t.Effect) and not part.as_well:
            yield from _effects_made_alike(part, lines)
        elif isinstance(part, t.Permission) and part.mode == "may not":
            yield from _ban_by_a_missing_number(part, lines)


def _unused_colours(nodes: list[t.Node]) -> Iterator[Diagnostic]:
    choices = each(t.ColourChoice, nodes)
    if choices and t.ColourRole("the chosen colour") not in nodes:
        for choice in choices:
            yield warning(
                "this colour is chosen but never used, and does not come into force",
                choice.at,
                "To change the colour in force, write: you call the colour",
                remedies=(Remedy("call the colour", _from_the_verb(choice.at)),),
            )


def _from_the_verb(choice: Span) -> Span:
    return choice._replace(column=choice.source.casefold().rfind("choose", 0, choice.column) + 1)


def _highest_of_one(nodes: list[t.Node]) -> Iterator[Diagnostic]:
    """In a sentence about several players, the chosen card is each one's own."""
    have_one_each = False
    for line in each(t.Statement, nodes):
        is_of_several = not is_one_player(getattr(line, "who", None) or YOU)
        if isinstance(line, t.Choose) and isinstance(line.choice, t.CardChoice):
            have_one_each = is_of_several and line.choice.how_many in _ONE
        elif have_one_each and is_of_several and not hasattr(line, "body"):
            for best in (n for n in each(t.Extreme, line.walk()) if n.among == _CHOSEN):
                rank = f"{'highest' if best.highest else 'lowest'} {best.attribute}"
                test = f"whose {best.attribute} is the {rank} among the cards that anyone chose"
                yield warning(
                    f"each player's card is compared only with itself, so each has the {rank}",
                    best.at,
                    f"To compare them all, write: the chosen cards {test}",
                    remedies=(Remedy(f"the chosen cards {test}"),),
                )


def _effects_made_alike(part: t.Effect, lines: Lines) -> Iterator[Diagnostic]:
    by_name = all(isinstance(kind, t.Kind) and kind.symbol for kind in alternatives(part.kinds))
    if by_name or part.condition or part.body == (t.Nothing(),):
        return
    cards = lines.types(lines.fitter.fit(part.kinds).sometimes)
    once = {id(card.effect): card for card in cards if card.effect}.values()  # Quick to tell apart
    names = [f'"{card.symbol.text}"' for card in {card.effect: card for card in once}.values()]
    if len(names) > 1:
        yield warning(
            f"this takes away the different effects of {', '.join(names)}",
            part.kinds.at,
            'To keep them, add ", as well" after the card. To replace them, name each card.',
            remedies=(Remedy(f"{part.kinds.at.text}, as well"),),
        )


def _ban_by_a_missing_number(part: t.Permission, lines: Lines) -> Iterator[Diagnostic]:
    """A card that has no number fails `is not 7` as it fails `is 7`."""
    kind = part.kinds
    if not isinstance(kind, t.Kind):
        return
    asked = [*conjuncts(kind.test), *filter(None, map(_of_this_card, conditions(part)))]
    negative = next((test for test in asked if _is_not_a_number(test)), None)
    if not isinstance(negative, t.AttributeIs):
        return
    others = [test for test in asked if test is not negative]
    rest = evolve(kind, test=all_of(others))
    values = lines.deck.attribute(negative.attribute)
    if through := lines.types(n for n in lines.fitter.fit(rest).sometimes if values[n] is None):
        sort = "number card" if negative.attribute == "number" else "draw card"
        narrow = evolve(part, kinds=evolve(kind, sort=sort))
        yield warning(
            f"this does not ban cards with no {negative.attribute}: {named(through, 'and')}",
            negative.at if negative.at.file else part.at,
            'To ban those too, say what is allowed, with "you may only play".',
            remedies=(
                instead_of_the_line(part, _turned_round(part, kind, asked), "to ban those too"),
                instead_of_the_line(part, said(narrow), "as it plays now"),
            ),
        )


def _turned_round(ban: t.Permission, kind: t.Kind, asked: list[t.Test]) -> str:
    """The ban of all but what passes the opposite of one of its tests."""
    tests, spared = map(_opposite, asked), list[t.Kind]()
    for kinds in (n.kinds if isinstance(n, t.IsKind) else t.Kind(test=n) for n in tests):
        spared += kinds.kinds if isinstance(kinds, t.Either) else each(t.Kind, [kinds])
    allowed = t.Either(tuple(spared)) if spared[1:] else spared[0]
    guard = all_of([test for test in conditions(ban) if not _of_this_card(test)])
    verb = {"play": "play", "answer": "answer a penalty with"}.get(ban.way)
    if verb is None or evolve(kind, test=None) != t.Kind():
        return said(evolve(ban, kinds=evolve(kind, test=t.Not(t.IsKind(allowed))), condition=guard))
    only = f"you may only {verb} {Wording().a_card(allowed)}"
    return f"{Wording().guard(guard)}, {only}" if guard else only


def _of_this_card(condition: t.Test) -> t.Test | None:
    match condition:
        case t.AboutCards(cards, test) if cards == THIS_CARD:
            return test
        case t.Compare(t.Total(attribute, cards), comparison) if cards == THIS_CARD:
            return t.AttributeIs(attribute, comparison, at=condition.at)
    return None


def _is_not_a_number(test: t.Test) -> bool:
    return isinstance(test, t.AttributeIs) and test.comparison.relation == "not"


def _opposite(test: t.Test) -> t.Test:
    if isinstance(test, t.AttributeIs) and _is_not_a_number(test):
        return evolve(test, comparison=evolve(test.comparison, relation="exactly"))
    return test.test if isinstance(test, t.Not) else t.Not(test)
