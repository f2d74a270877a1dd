"""What a phrase reads from the game, which decides what can be cached, skipped or kept secret."""

from __future__ import annotations

from unorules._compile.context import Context, mentions
from unorules._syntax import tree as t

_OF_THE_CARD_ALONE = (
    *(t.Kind, t.Either, t.Not, t.AllOf, t.AnyOf, t.IsKind, t.HasColour, t.HasSymbol, t.Twin),
    *(t.AttributeIs, t.Tagged, t.Comparison, t.Literal, t.Name, t.Total, t.Arithmetic),
    *(t.ColourName, t.ColourOf, t.AboutCards, t.ThereIs, t.SameColour, t.Compare, t.Switched),
)
_FACE_UP = ("top card", "penalty card", "the colour in force")
_FACE_DOWN = ("draw pile", "cards set aside", "drawn card", "cards drawn", "this card")
_ASKS_WHAT_IS_PLAYABLE = (t.CanPlay, t.CanPlayDownTo, t.Playable)
HOLDS_NOTHING = t.Holds(t.Comparison("exactly", t.Literal(0)), t.Kind())


def conjuncts(condition: t.Test | None) -> list[t.Test]:
    match condition:
        case t.AllOf(tests):
            return [each for test in tests for each in conjuncts(test)]
        case t.AboutPlayers(t.Role("you") as you, t.AllOf(tests)):
            return [t.AboutPlayers(you, test, at=test.at) for test in tests]
    return [condition] if condition else []


def all_of(tests: list[t.Test]) -> t.Test | None:
    return t.AllOf(tuple(tests)) if len(tests) > 1 else tests[0] if tests else None


def follows_the_top(c: Context, kinds: t.Node, *also: str) -> bool:
    """Whether what fits depends only on the top card, the colour, the penalty card and `also`."""
    return all(
        isinstance(node, _OF_THE_CARD_ALONE)
        or getattr(node, "role", None) in (*_FACE_UP, *also)
        or (isinstance(node, t.Named) and node.name.key in c.rules.options)
        for node in kinds.walk()
    )


def is_reflective(*nodes: t.Node) -> bool:
    return any(isinstance(each, _ASKS_WHAT_IS_PLAYABLE) for node in nodes for each in node.walk())


def is_public(c: Context, test: t.Node) -> bool:
    """Whether the whole table could work it out."""
    if mentions(test, *_FACE_DOWN) or is_reflective(test):
        return False
    for node in test.walk():
        match node:
            case t.Holds(kinds=kinds) | t.Ranking(by=t.Kinds() as kinds) if kinds != t.Kind():
                return False
            case t.Hand() | t.BuiltIn("points in hand"):
                return False
            case t.Marked(name) | t.TableMarked(name) | t.Named(name) if (
                name.key in c.program.secrets
            ):
                return False
    return True


def needed_mark(tests: list[t.Test], naming: t.Players | None) -> str | None:
    """A mark that must be on someone, or on the table, for all of these to hold."""
    if isinstance(naming, t.Quantified) and naming.determiner != "no":
        tests = [*tests, *conjuncts(naming.group.test)]
    for test in tests:
        match test:
            case t.Marked(mark) | t.TableMarked(mark) | t.AboutPlayers(t.Role(), t.Marked(mark)):
                return mark.key
    return None


def needs_memory(tests: list[t.Test]) -> bool:
    """Whether these can hold only once an action has been used this turn, or a mark is set."""
    return needed_mark(tests, None) is not None or _asks_of_you(tests, t.HasUsed)


def needs_a_play(tests: list[t.Test]) -> bool:
    return _asks_of_you(tests, t.CanPlayDownTo)


def _asks_of_you(tests: list[t.Test], sort: type[t.Test]) -> bool:
    about = (test for test in tests if isinstance(test, t.AboutPlayers))
    return any(test.players == t.Role("you") and isinstance(test.test, sort) for test in about)
