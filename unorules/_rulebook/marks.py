"""A mark that only carries something into a later turn is told as that thing, where it is set.

`mark the next player "frozen"` and `if you are marked "frozen", you may not use "draw"` become
"the next player may not draw". Any mark that does more keeps its name.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from attrs import evolve

from unorules._check.plurality import is_one_player
from unorules._rulebook import document as d
from unorules._rulebook.constant_folding import LiveRule
from unorules._rulebook.own_words import Own, OwnWords
from unorules._rulebook.parts import told
from unorules._rulebook.rules_in_force import Carried, RulesInForce
from unorules._rulebook.trees import PLAYING, events_of, memory, replaced
from unorules._syntax import tree as t
from unorules._syntax.shapes import YOU, walk

_MODAL = re.compile(r"You ((?:may|must) [^.:]*)\.")
_WHEN = re.compile(r"(?:When|After) (?:you|that player)(r|\u2019s)? ([^.]*)\.")
_OF_YOU = re.compile(r"\byour?\b")


def carried(tonight: RulesInForce, own: OwnWords) -> Iterator[tuple[str, Carried]]:
    """By the mark's key. An author's own words or notes about it are left to stand."""
    uses: dict[str, list[t.Node]] = defaultdict(list)
    for kind in t.Mark, t.Unmark, t.Marked, t.TableMarked:
        for node in tonight.each(kind):
            uses[memory([node])[0]].append(node)
    worded: list[t.Node] = [
        line for key, each in tonight.effects.items() if own.of_card(key) != Own() for line in each
    ]
    worded += (part for rule, part in tonight.parts() if own.of_rule(rule.stated) != Own())
    spoken_for = set(memory(walk(worded)))
    obeying: dict[t.Test | None, list[t.Part]] = defaultdict(list)
    for rule, part in tonight.parts():
        if _stands_alone(rule):
            obeying[getattr(part, "condition", None)].append(part)
    for key, (mark, *others) in uses.items():
        if not isinstance(mark, t.Mark) or mark.secret or key in spoken_for:
            continue
        test = t.AboutPlayers(YOU, t.Marked(mark.mark)) if mark.who else t.TableMarked(mark.mark)
        parts = obeying[test]
        if parts and len(others) == len(parts):
            found = _meanwhile(tonight, mark, parts)
        elif len(parts) == 1 and len(others) == 2:
            found = _next_time(tonight, mark, parts[0])
        else:
            found = None
        if found:
            yield key, found


def _stands_alone(rule: LiveRule) -> bool:
    return not (rule.prose or rule.exceptions or rule.stated.node.others)


def _meanwhile(tonight: RulesInForce, mark: t.Mark, parts: list[t.Part]) -> Carried | None:
    """What may be done for as long as it lasts."""
    lines = [evolve(n, condition=None) for n in parts if isinstance(n, t.Permission | t.Ban)]
    said = [each[1] for each in map(_MODAL.fullmatch, d.in_prose(told(tonight, lines))) if each]
    words = " and ".join(said)
    is_relative = _OF_YOU.search(words) or any(isinstance(n, t.Players) for n in walk(lines))
    if len(said) != len(parts) or (is_relative and mark.who != YOU):
        return None
    return Carried(tuple(parts), words)


def _next_time(tonight: RulesInForce, mark: t.Mark, part: t.Part) -> Carried | None:
    """What happens once, and uses it up."""
    spend = t.Unmark(mark.who and YOU, mark.mark)
    if not isinstance(part, t.Trigger | t.Replacement) or spend not in part.body:
        return None
    event, *more = events_of(part)
    # The very play that sets a mark can be the one that uses it up.
    may_be_at_once = event.name in PLAYING and mark.who != t.Role("next player")
    if more or event.who not in (YOU, None) or may_be_at_once:
        return None
    if not isinstance(mark.duration, t.UntilEnd | None) or not is_one_player(mark.who or YOU):
        return None
    rest = evolve(part, condition=None, body=tuple(n for n in part.body if n != spend))
    if mark.who != YOU:
        if any(isinstance(node, t.Players) and node != YOU for node in rest.walk()):
            return None
        if isinstance(rest, t.Replacement):
            rest = evolve(rest, event=evolve(event, who=YOU))
        rest = replaced(rest, YOU, t.Role("that player"))
    said = _WHEN.fullmatch(" ".join(d.in_prose(told(tonight, [rest]))))
    if not said or (mark.who != YOU and _OF_YOU.search(said[2])):
        return None
    return Carried((part,), said[2], is_once=True, follows_an_owner=bool(said[1]))
