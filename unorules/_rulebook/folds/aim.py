"""The object of the game, in a sentence or two where the rules are simple enough."""

from __future__ import annotations

from collections.abc import Iterator

from unorules._rulebook import document as d
from unorules._rulebook.folds.pool import Fold, Pool
from unorules._rulebook.passages import Words
from unorules._rulebook.trees import without_prose
from unorules._syntax import tree as t
from unorules._syntax.shapes import HOLDS_NOTHING, walk
from unorules._syntax.wording.english import counted

_WINNER = t.Role("winner")
_SCORED = (t.Event("a round has been scored"),)


def fold_aim(pool: Pool) -> Iterator[Fold]:
    tonight = pool.tonight
    by_going_out = any(
        HOLDS_NOTHING in nodes and any(map(_wins_the_round, nodes))
        for nodes in (walk([part]) for _, part in tonight.parts())
    )
    deciding = [part for _, part in tonight.parts() if any(map(_decides_the_match, part.walk()))]
    found = [each for each in pool.each(t.Trigger) if [each[1]] == deciding]
    match = _match(found[0][1], tonight.side) if found else None
    prize = "the game" if match == "" else "a round"
    text: d.Text
    if by_going_out:
        survive = tonight.has(t.Outcome, outcome="are knocked out")
        otherwise = f", or the last {tonight.side} left in" * survive
        text = (f"To win {prize}, be the first to get rid of all your cards{otherwise}.",)
    else:
        text = (f"To win {prize}, see ", d.Link("Going out", "brief-going-out"), ".")
    if match is None:
        text += " For who wins the match, see ", d.Link("Scoring", "brief-scoring"), "."
    blocks = (d.Paragraph((*text, f" {match}") if match else text),)
    rules = pool.take(found) if match is not None else []
    yield Fold("the-object", "The object", rules, [Words(blocks, blocks)])


def _wins_the_round(node: t.Node) -> bool:
    return isinstance(node, t.Outcome) and node.outcome == "win the round"


def _decides_the_match(node: t.Node) -> bool:
    words = node.outcome if isinstance(node, t.Outcome) else getattr(node, "name", "")
    return isinstance(words, str) and words.endswith("the match")


def _match(part: t.Trigger, side: str) -> str | None:
    """It is empty if one round decides."""
    if part.events != _SCORED:
        return None
    match part.condition, without_prose(part.body):
        case None, (t.Outcome(who, "win the match"),) if who == _WINNER:
            return ""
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
            return (
                f"Play rounds until a score reaches {points}: the {best} score then wins the match."
            )
    return None
