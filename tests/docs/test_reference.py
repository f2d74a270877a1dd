"""The reference leaves nothing out."""

import re
from importlib import import_module

import pytest
from lark.parsers.lalr_analysis import Shift
from support.manual import DOCS, REFERENCE, as_a_file, blocks, samples

import unorules
from unorules._syntax import grammar, sentence
from unorules._syntax import tree as t
from unorules._syntax.lexer import END
from unorules._syntax.parser import parse
from unorules._syntax.words import cut


def production(rule):
    return f"{rule.origin.name} -> {rule.alias}" if rule.alias else str(rule.origin.name)


def parts_of_the_grammar():
    """By the name that the parser uses: how each production and phrase is shown if missing."""
    parser = grammar.parser()
    named = (rule for rule in parser.rules if not rule.origin.name.startswith("__"))
    phrases = {terminal.name: f'"{terminal.pattern.value}"' for terminal in parser.terminals}
    return phrases | {production(rule): production(rule) for rule in named}


def parts_of_a_line(terminals, start):
    table = grammar.table_of(grammar.parser())
    stack = [table.start_states[start]]
    for terminal in (*terminals, END):
        yield terminal
        while stack[-1] != table.end_states[start]:
            action, target = table.states[stack[-1]][terminal]
            if action is Shift:
                stack.append(target)
                break
            yield production(target)
            del stack[len(stack) - len(target.expansion) :]
            stack.append(table.states[stack[-1]][target.origin.name][1])


@pytest.fixture
def parts_used(monkeypatch):
    """What the lines of a file that have these words in them use of the grammar."""
    read, tokens_of = {}, sentence._tokens

    def shape(words):
        return tuple((word.sort, word.stem) for word in words)

    def noting(words, start):
        tokens = tokens_of(words, start)
        read[shape(words)] = set(parts_of_a_line([token.type for token in tokens], start))
        return tokens

    def used(text, words=""):
        read.clear()
        lines = (node.at for node in parse(text).walk() if words in node.at.source)
        return set().union(*(read.get(shape(cut(at)[0]), ()) for at in lines if at.source))

    monkeypatch.setattr(sentence, "_tokens", noting)
    monkeypatch.setattr(sentence, "_parse_lately", sentence._parse)
    return used


def test_every_production_and_phrase_has_an_example(parts_used):
    used = set()
    for page in REFERENCE:
        for block in blocks(page):
            if block.language == "uno" and not block.remarks.keys() & {"fails", "not run"}:
                used |= parts_used(as_a_file(block.text))
        for sample in samples(page):
            used |= parts_used(sample.file, sample.words)
    missing = sorted(shown for part, shown in parts_of_the_grammar().items() if part not in used)
    assert not missing, "No example in docs/language has:\n" + "\n".join(missing)


def test_a_line_counts_only_for_what_it_uses(parts_used):
    used = parts_used('card "X": 1 wild\n  reverse the direction\n  you draw 1 card', "reverse")
    assert "statement -> reverse" in used
    assert not used & {"statement -> draw", "card_fact -> wild_copies"}


@pytest.mark.parametrize("game", [file.name for file in unorules.bundled() if file.kind == "game"])
def test_the_names_that_a_house_rule_can_lean_on_are_listed(game):
    page = (DOCS / "language" / "built-in.md").read_text(encoding="utf-8")
    rules = unorules.load(game)
    names = set(rules.options)
    for node in rules._checked.rules.nodes():
        if isinstance(node, t.Rule | t.Action):
            names.add(node.name.text)
        elif isinstance(node, t.Mark):
            names.add(node.mark.text)
    assert not {name for name in names if f'`"{name}"`' not in page}


@pytest.mark.parametrize("module", ["", ".bots", ".testing", ".pettingzoo"])
def test_every_public_name_is_on_the_api_page(module):
    page = (DOCS / "api.md").read_text(encoding="utf-8")
    listed = set(re.findall(r"\.\. (?:auto\w+|py:data):: ([\w.]+)", page))
    public = import_module(f"unorules{module}").__all__
    assert not {f"unorules{module}.{name}" for name in public} - listed
