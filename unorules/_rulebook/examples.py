"""Worked examples: those of the files' `example` blocks that hold under tonight's rules."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, islice

from attrs import evolve

from unorules import _limits
from unorules._authoring.examples import run_example
from unorules._authoring.position import spelt_out
from unorules._combine.layers import RuleFile
from unorules._play.meter import metered
from unorules._play.rules import Rules
from unorules._rulebook import document as d
from unorules._rulebook.english import English
from unorules._rulebook.passages import asides
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._rulebook.sentences import full_sentence
from unorules._syntax import tree as t
from unorules._syntax.wording.english import agree, capitalised, join, listed

_OF_THE_GAME = 8
_MOST_FROM_A_FILE = 6


def worked_examples(rules: Rules, tonight: RulesInForce) -> d.Section:
    """A few for each house rule, then a few of the game's, from its highest layer down.

    A link to one of the game's that is left out leads to the rest.
    """
    files = tonight.ruleset.files
    own = (file for file in reversed(files) if file not in tonight.house_rules)
    found = (each for file in own for each in _holding(rules, tonight, file))
    chosen: list[d.Entry] = []
    with metered(_limits.RULEBOOK_OPERATIONS):  # Past that, the book has those tried so far.
        chosen += (each for file in tonight.house_rules for each in _holding(rules, tonight, file))
        chosen += islice(found, _OF_THE_GAME)
    told = {entry.anchor: entry for entry in chosen}
    every = dict.fromkeys(map(_anchor, tonight.ruleset.game.source.examples()))
    left_out = tuple(anchor for anchor in every if anchor not in told)
    return d.Section("examples", "Worked examples", (), tuple(told.values()), left_out)


def _anchor(example: t.Example) -> str:
    return d.anchor_for("example", example.title.key)


def _holding(rules: Rules, tonight: RulesInForce, file: RuleFile) -> Iterator[d.Entry]:
    examples = file.source.examples()
    # What a seed decides is hidden from a reader, who could not follow the example.
    plain = (example for example in examples if not any(map(_is_seed, example.body)))
    sound = (example for example in plain if _holds(rules, tonight, example))
    most = 2 if file.kind == "game" or file in tonight.house_rules else 1
    for example in islice(sound, most if file.source.bundled else _MOST_FROM_A_FILE):
        blocks = _Teller(tonight).blocks(spelt_out(example, rules))
        title = capitalised(example.title.text) or "Unnamed"
        yield d.Entry(_anchor(example), title, blocks, tonight.origin(file))


def _holds(rules: Rules, tonight: RulesInForce, example: t.Example) -> bool:
    """It is played again with tonight's files and options in place of its own."""
    ruleset = tonight.ruleset
    values = {key: setting.value for key, setting in ruleset.options.items()}
    body: list[t.Step | t.SetOption | t.Prose] = []
    for step in example.body:
        if isinstance(step, t.SetOption):
            if values.get(step.name.key) != step.value:
                return False
        elif isinstance(step, t.Playing):
            # The first file may be another game. Any more are house rules that it is about.
            if not all(any(f.answers_to(name) for f in ruleset.files) for name in step.files[1:]):
                return False
            body.append(evolve(step, files=tuple(map(t.Name, ruleset.recipe.roots))))
            body += (
                t.SetOption(t.Name(n), values[t.name_key(n)]) for n, _ in ruleset.recipe.options
            )
        else:
            body.append(step)
    trial = run_example(rules, evolve(example, body=tuple(body)), ruleset.game)
    return trial.failure is None and trial.game is not None and _same(trial.game.rules, rules)


def _same(one: Rules, other: Rules) -> bool:
    """A file's title may be another file's name, and then the wrong one was played."""
    return one._recipe.roots == other._recipe.roots


class _Teller(English):
    def blocks(self, example: t.Example) -> tuple[d.Block, ...]:
        steps = [step for step in example.body if isinstance(step, t.Step)]
        position = [step for step in steps if isinstance(step, t.Playing | t.Lay)]
        told = (full_sentence(self.step(step)) for step in position)
        items: list[str] = []
        for sort, run in groupby(steps[len(position) :], _sort_of):
            if sort is t.Deed:
                for _, own in groupby(run, lambda step: getattr(step, "who", None)):
                    items.append(self._moves([step for step in own if isinstance(step, t.Deed)]))
            elif sort is t.ByHand:
                changes = (self.statement(n.statement) for n in run if isinstance(n, t.ByHand))
                items.append(full_sentence(f"for the sake of the example, {'; '.join(changes)}"))
            else:
                facts = list(map(self.step, run))
                outcome = full_sentence(f"now {listed(facts, 'and')}")
                if len(facts) > 1 and any(" and " in fact for fact in facts):
                    outcome = full_sentence(f"now {'; '.join(facts)}")
                items.append(join(items.pop() if items else "", outcome))
        prose = asides(self.tonight, example.body)
        moves = [d.bullets(items, numbered=True)] if len(items) > 1 else map(d.paragraph, items)
        return d.paragraph(" ".join(told)), *moves, *prose

    def _moves(self, deeds: list[t.Deed]) -> str:
        if any(deed.verb == "reports" for deed in deeds):
            return full_sentence(listed(map(self.step, deeds), "and"))
        moves = (agree(self.move(deed), False) for deed in deeds)
        return full_sentence(f"{self.person(deeds[0].who)} {listed(moves, 'and')}")

    def step(self, node: t.Step) -> str:
        match node:
            case t.Playing(_, players):
                return f"{listed(map(self.person, players), 'and')} sit in that order"
            case t.Lay("the draw pile", faces=faces) if faces:
                return f"the draw pile starts with {', then '.join(map(self.say, faces))}"
            case t.Lay("pile", who, faces, pile=t.Name() as name):
                pile = self.cards(t.Pile(t.Person(who) if who else None, name))
                cards = ", then ".join(map(self.say, faces))
                return f"from the top, {pile} has {cards}" if faces else f"{pile} is empty"
            case t.Lay("the other cards sit out"):
                return "there are no other cards"
            case t.Lay("the colour", colour=t.Name() as colour):
                return f"the {self.colour_word()} in force is {self.colour_name(colour)}"
            case t.Expect(condition):
                return self.condition(self.tonight.folded(condition))
            case t.ExpectStatus(who, "is asked"):
                return f"{self.person(who)} has a choice to make"
            case t.ExpectStatus(who, status):
                return f"{self.person(who)} has {status}"
            case t.ExpectMove(deed, allowed):
                return join(self.person(deed.who), "may" if allowed else "may not", self.move(deed))
            case t.ExpectHand(who, faces, None):
                return f"{self.person(who)} holds only {self.faces(faces)}"
            case t.ExpectHand(who, faces, t.Name() as viewer):
                seen = self.faces(faces) if faces else "nothing"
                return f"{self.person(viewer)} sees {seen} in {self.owner(t.Person(who))} hand"
            case t.Deed(who, "reports", _, t.Name() as name, target):
                naming = f", naming {self.person(target)}" if target else ""
                return f"the referee reports {self.person(who)} for {self.action(name)}{naming}"
        return super().step(node)

    def faces(self, faces: tuple[t.Face, ...]) -> str:
        return listed(map(self.say, faces), "and") if faces else "no cards"

    def move(self, node: t.Deed) -> str:
        if node.verb == "uses" and node.name:
            joint = None if self.is_a_verb(node.name) else "on"
            whom = join(joint, self.person(node.target)) if node.target else None
            return join(self.doing(node.name), whom)
        return super().move(node)


def _sort_of(step: t.Step) -> type[t.Step]:
    return type(step) if isinstance(step, t.Deed | t.ByHand) else t.Expect


def _is_seed(step: t.Node) -> bool:
    return isinstance(step, t.Lay) and step.what == "the seed"
