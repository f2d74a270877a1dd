"""What one line of a loaded file means, for a fix or an editor to show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from unorules._check.checker import Checked
from unorules._rulebook import document as d
from unorules._rulebook.english import English
from unorules._rulebook.parts import in_steps, of_a_card, told
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._rulebook.sentences import full_sentence
from unorules._rulebook.trees import without_prose
from unorules._syntax import tree as t
from unorules._syntax.wording.english import listed, option_value

_MOST_TOLD = 6
_tonight = lru_cache(maxsize=2)(RulesInForce)


def meaning(checked: Checked, file: str, line: int) -> str | None:
    """The rulebook's English for this line and all that stands under it, as plain text.

    `file` is the name that diagnostics give the file, and lines count from 1. A comment, a note
    or a blank line has none.
    """
    own = (each for each in checked.rules.files if each.source.name == file)
    nodes = ((top, node) for each in own for top in each.lines for node in top.walk())
    top, node = next((each for each in nodes if each[1].at.line == line), (None, None))
    if top is None or node is None or isinstance(node, t.Prose):
        return None
    return " ".join(_sentences(_tonight(checked), top, node)) or None


def _sentences(tonight: RulesInForce, top: t.Node, node: t.Node) -> Iterator[str]:
    w, ruleset = English(tonight), tonight.ruleset
    match node:
        case t.Rule(body=body):
            yield from _parts(tonight, body)
        case t.Part():
            yield from _parts(tonight, [node])
        case t.Statement():
            context = of_a_card if isinstance(top, t.CardDeclaration) else English
            yield from d.in_prose(in_steps(context(tonight, [top]), tonight.block((node,))))
        case t.CardDeclaration():
            yield from _cards(tonight, node)
        case t.Option(name) | t.SetOption(name, _, None) if name.key in ruleset.options:
            value = option_value(ruleset.options[name.key].value)
            idle = ", which no rule reads" * (name.key not in ruleset.options_read())
            yield full_sentence(f"{w.variable(name)} is {value}{idle}")
            parts = (part for rule in ruleset.rules for part in rule.node.body)
            yield from _parts(tonight, [n for n in parts if _reads(n, name)][:_MOST_TOLD])
        case t.Uses(names) | t.Beats(_, names):
            winner = [node.winner] if isinstance(node, t.Beats) and node.winner else []
            yield from [full_sentence(w.say(node))] * isinstance(node, t.Beats)
            wanted = winner if isinstance(node, t.Beats) else names
            for file in (n for n in ruleset.files if any(map(n.answers_to, wanted))):
                rules = (rule.node.body for rule in ruleset.rules if rule.file is file)
                said = _parts(tonight, [part for body in rules for part in body][:_MOST_TOLD])
                yield from said or [tonight.prose(n) for n in file.prose if n.kind == "about"]
        case t.DropRules(names):
            yield full_sentence(f"play without {listed(map(w.rule_name, names), 'and')}")
            gone = (n.rule.node.body for n in ruleset.overruled if n.by.node.at == node.at)
            said = _parts(tonight, [part for body in gone for part in body][:_MOST_TOLD])
            yield from ["It said:", *said] * bool(said)
        case t.DropCards(symbols):
            names = tuple(n if isinstance(n, t.Name) else t.Name(w.say(n)) for n in symbols)
            yield full_sentence(
                f"take every {listed((n.text for n in names), 'and')} out of the deck"
            )
        case _:
            yield full_sentence(w.say(tonight.folded(node)))


def _reads(part: t.Node, option: t.Name) -> bool:
    return any(isinstance(each, t.Named) and each.name.key == option.key for each in part.walk())


def _parts(tonight: RulesInForce, lines: Iterable[t.Node]) -> list[str]:
    """Without those that the options switch off."""
    return d.in_prose(told(tonight, filter(None, map(tonight.part, lines))))


def _cards(tonight: RulesInForce, node: t.CardDeclaration) -> Iterator[str]:
    w = of_a_card(tonight, node.body)
    names = (w.card_name(n) if isinstance(n, t.Name) else w.say(n) for n in node.symbols)
    facts = ", ".join(w.card_fact(tonight.folded(fact)) for fact in node.facts)
    yield full_sentence(listed(names, "and") + f": {facts}" * bool(facts))
    if without_prose(node.body):
        yield from d.in_prose(in_steps(w, tonight.block(node.body)))
