"""`what_if`: a position and moves, told with the outcome."""

from __future__ import annotations

import html
import re
from collections.abc import Sequence

from attrs import evolve, field, frozen

from unorules import _limits
from unorules._authoring.account import Account
from unorules._authoring.examples import too_much
from unorules._authoring.position import Position, Setting, in_two, miswritten, people_in, spelt_out
from unorules._authoring.retelling import Retelling
from unorules._authoring.steps import Steps
from unorules._authoring.unsaid import Search
from unorules._combine.layers import title_of
from unorules._combine.sources import Gatherer
from unorules._diagnostics import arising_from, meant_by, printable
from unorules._errors import RuleError, SetupError
from unorules._play import inside
from unorules._play.game import Game
from unorules._play.meter import metered
from unorules._play.rules import Rules, from_recipe
from unorules._syntax import tree as t
from unorules._syntax.parser import parse
from unorules._syntax.text import decode

_HEADING = re.compile(r'\A(\s*)example ".*')  # Of an example that is pasted whole
_HOW_TO_ASK = """\
Say where the cards were before it all began, and then what each player does:
  the top card is red 5
  Ann has 4 cards
  Ann plays Wild and calls blue
  Ben draws
Where a rule asks somebody a question, give the answer, as in: Ben says yes
Leave out what the rules then do by themselves, such as making a player owe cards."""


@frozen
class WhatIf:
    """What `what_if` found. `str()` tells it as the command does.

    `game` is where the moves led, with cards standing in for those left unsaid. `refusal` is why
    the last move told could not be made, or `None` if all were. `depends` is whether it went
    otherwise with other cards, or other luck.
    """

    game: Game
    refusal: str | None
    depends: bool
    _text: str = field(alias="_text", repr=False)

    def __str__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        """For Jupyter."""
        return f'<pre style="white-space: pre-wrap">{html.escape(self._text)}</pre>'


def what_if(rules: Rules, text: str | bytes, *, name: str = "<text>") -> WhatIf:
    """Tell what comes of a position and moves, given as the lines of an example with no heading.

    A move that is not allowed is an answer, not an error. Lines that can't be understood, and a
    position that can't be, raise `RuleError`, in which the text is called `name`.
    """
    if not isinstance(rules, Rules):
        raise SetupError('A what-if needs loaded rules, such as unorules.load("h2o").')
    if not isinstance(text, str | bytes):
        raise SetupError(f"A what-if is given as text, not as {type(text).__name__}.")
    told = Retelling(_HEADING.sub(r"\1", decode(text, name)), name, rules)
    try:
        parsed = parse(told.rest, name, "example_line")
    except RuleError as error:
        first, *others = map(told.moved_on, error.diagnostics)
        if first._misread and not meant_by(first.hint):
            first = evolve(first, hint=_HOW_TO_ASK)
        raise RuleError(arising_from(rules._recipe, (first, *others), told.rest)) from None
    steps = told.steps + list(parsed.body)
    steps.sort(key=lambda step: step.at.line)
    example = t.Example(t.Name(name), tuple(steps), at=parsed.at)
    most = min(_limits.EXAMPLE_OPERATIONS, inside.program(rules).match_budget)
    with metered(most):
        return _played(rules, example)
    raise miswritten(f"this what-if {too_much(most)}", example)


def _played(rules: Rules, example: t.Example) -> WhatIf:
    setting, _ = in_two(example)
    playing = next((line for line in setting if isinstance(line, t.Playing)), None)
    playing = playing or _as_mentioned(example)
    try:
        rules = _amended(rules, playing, setting)
        position = Position(rules, playing.players, setting, example)
        _, lines = in_two(spelt_out(example, rules))
        search = Search(Steps(position, lines, rules._checked.rules.game), strict=False)
    except SetupError as error:
        raise miswritten(str(error), example) from None
    account = Account(search)
    told = "\n".join(map(printable, account.lines()))
    return WhatIf(search.first.end, account.refusal, account.depends, told)


def _as_mentioned(example: t.Example) -> t.Playing:
    """With no line to say who plays, they sit in the order in which they are first named."""
    names: dict[str, t.Name] = {}
    late = {n.who.key for n in example.body if isinstance(n, t.Deed) and n.verb == "joins"}
    for name in people_in(example):
        if name.key not in late:
            names.setdefault(name.key, name)
    if len(names) < 2:
        hint = "Begin: playing with Ann, Ben" if example.body else _HOW_TO_ASK
        raise miswritten("say who plays", example, hint)
    return t.Playing((), tuple(names.values()))


def _amended(rules: Rules, playing: t.Playing, setting: Sequence[Setting]) -> Rules:
    """With the options that the text sets, and the bundled house rules that it names."""
    gatherer = Gatherer(rules._recipe)
    for name in playing.files:
        if not any(file.answers_to(name) for file in rules._checked.rules.files):
            gatherer.add_named(name.text, files=False, at=name.at)
            recipe = gatherer.recipe()
            added = next(each for each in recipe.sources if each.name == recipe.roots[-1])
            if title_of(added).kind == "game":
                hint = "Leave the game out: playing with Ann, Ben"
                raise miswritten(f'the game is {rules.name}, not "{name.text}"', name, hint)
    options = [(line.name.text, line.value) for line in setting if isinstance(line, t.SetOption)]
    return from_recipe(gatherer.recipe(options))
