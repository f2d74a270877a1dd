"""Warning of two rules in one layer that stand in for the same thing."""

from __future__ import annotations

from collections.abc import Iterator

from unorules._check.card_descriptions import Fitter
from unorules._combine.ruleset import RuleSet, Stated
from unorules._diagnostics import Diagnostic, Remedy
from unorules._syntax import tree as t


def overlaps(rules: RuleSet, fitter: Fitter) -> Iterator[Diagnostic]:
    asked_first: dict[tuple[int, str, int | None], tuple[Stated[t.Rule], t.Part]] = {}
    for rule in rules.precedence:
        for part in rule.node.body:
            rivals = {}
            for topic, card in _topics(part, fitter):
                assert isinstance(part, t.Part)
                rival, rival_part = asked_first.setdefault(
                    (rule.file.layer, topic, card), (rule, part)
                )
                rivals[rival] = rival_part
            for rival, rival_part in rivals.items():
                if _settled(rival, rule):
                    continue
                first, second = rival.node.name.text, rule.node.name.text
                yield Diagnostic(
                    f'"{first}" and "{second}" replace the same thing, and "{first}" goes first',
                    rival_part.at,
                    f'To say that you mean it: rule "{first}", before "{second}"',
                    (("The other is here:", part.at),),
                    severity="warning",
                    remedies=(
                        Remedy(f'"{first}", before "{second}"', rival.node.name.at),
                        Remedy(f'"{second}", before "{first}"', rule.node.name.at),
                    ),
                )


def _topics(part: t.Node, fitter: Fitter) -> list[tuple[str, int | None]]:
    match part:
        case t.Effect(kinds, as_well=False):
            return [("effect of", card) for card in fitter.fit(kinds).sometimes]
        case t.Replacement(t.Event(name, kinds=t.Kinds() as kinds)):
            return [(name, card) for card in fitter.fit(kinds).sometimes]
        case t.Replacement(event):
            return [(event.name, None)]
    return []


def _settled(first: Stated[t.Rule], second: Stated[t.Rule]) -> bool:
    return (
        first is second
        or second.file.source.name in first.file.builds_on
        or any(name.key == second.node.name.key for name in first.node.others)
        or any(name.key == first.node.name.key for name in second.node.others)
    )
