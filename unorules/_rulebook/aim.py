"""The object of the game, in a sentence or two where the rules are simple enough."""

from __future__ import annotations

from unorules._compile.reading import HOLDS_NOTHING
from unorules._rulebook import document as d
from unorules._rulebook.tonight import Tonight
from unorules._rulebook.trees import walk
from unorules._syntax import tree as t
from unorules._syntax.wording.english import counted

_WINNER = t.Role("winner")
_SCORED = (t.Event("a round has been scored"),)


def the_object(tonight: Tonight) -> list[d.Block]:
    parts = [part for rule in tonight.rules for part in rule.parts]
    by_going_out = any(
        HOLDS_NOTHING in nodes and any(_wins_the_round(node) for node in nodes)
        for nodes in (walk([part]) for part in parts)
    )
    text: d.Text
    if by_going_out:
        survive = tonight.has(t.Outcome, outcome="are knocked out")
        otherwise = f", or the last {tonight.side} left in the round" * survive
        text = (f"Be the first to get rid of all your cards{otherwise}. ",)
    else:
        text = ("Win the round, as told under ", d.Link("Going out", "going-out"), ". ")
    deciding = [
        (rule, part)
        for rule in tonight.rules
        for part in rule.parts
        if any(_decides_the_match(node) for node in part.walk())
    ]
    is_simple = len(deciding) == 1 and not deciding[0][0].exceptions
    if is_simple and (match := _match(deciding[0][1], tonight.side)):
        return [d.paragraph(*text, match)]
    return [d.paragraph(*text, "For who wins the match, see ", d.Link("Scoring", "scoring"), ".")]


def _wins_the_round(node: t.Node) -> bool:
    return isinstance(node, t.Outcome) and node.outcome == "win the round"


def _decides_the_match(node: t.Node) -> bool:
    words = node.outcome if isinstance(node, t.Outcome) else getattr(node, "name", "")
    return isinstance(words, str) and words.endswith("the match")


def _match(part: t.Part, side: str) -> str | None:
    if not (isinstance(part, t.Trigger) and part.events == _SCORED):
        return None
    match part.condition, part.body:
        case None, (t.Outcome(who, "win the match"),) if who == _WINNER:
            return "Whoever wins the round wins the match."
        case (
            t.AboutPlayers(tested, t.HasWon(t.Comparison("at least", t.Literal(rounds)))),
            (t.Outcome(who, "win the match"),),
        ) if tested == who == _WINNER:
            return f"The first {side} to win {counted(rounds, 'round')} wins the match."
        case (
            t.ThereIs(
                t.Comparison("at least", t.Literal(1)),
                t.Group(
                    "player",
                    None,
                    t.MeasureIs(t.BuiltIn("score"), t.Comparison("at least", t.Literal(points))),
                ),
            ),
            (
                t.Outcome(
                    t.Quantified(
                        "the" | "every",
                        t.Group("player", t.Ranking(high, t.BuiltIn("score")), None),
                    ),
                    "win the match",
                ),
            ),
        ):
            best = "highest" if high else "lowest"
            return f"Play rounds until a score reaches {points}: the {best} then wins the match."
    return None
