"""The English comes from the logic: every kind of node is told, and every edit shows."""

import random
import re

import pytest
from attrs import evolve, fields
from support.books import passages
from support.hosting import GAMES, HOUSE_RULES, rules_with
from support.paths import EVERY_SENTENCE

import unorules
from unorules._combine.sources import Source
from unorules._play.rules import from_recipe
from unorules._rulebook import document as d
from unorules._rulebook.own_words import OwnWords
from unorules._rulebook.parts import in_steps, of_a_card, told
from unorules._rulebook.rules_in_force import RulesInForce
from unorules._syntax import tree as t
from unorules._syntax.wording import Wording

CAN_BE_DENIED = (
    *(t.Holds, t.Owes, t.CanPlay, t.CanPlayDownTo, t.HasUsed, t.HasWon, t.Marked, t.Standing),
    *(t.IsPlayer, t.Chose, t.IsKind, t.HasColour, t.HasSymbol, t.Twin, t.Playable, t.Tagged),
    *(t.Played, t.TableMarked, t.TurnOf),
)
OTHER_WORDS = {
    (t.Role, "role"): ("you", "next player", "dealer"),
    (t.CardRole, "role"): ("top card", "covered card", "draw pile"),
    (t.ColourRole, "role"): ("the colour in force", "the previous colour"),
    (t.Comparison, "relation"): ("exactly", "at least", "at most", "more than", "fewer than"),
    (t.Quantified, "determiner"): ("a", "every", "no"),
    (t.Group, "noun"): ("player", "other player", "opponent"),
    (t.Neighbour, "side"): ("before", "after"),
    (t.Permission, "mode"): ("may", "may not", "must"),
    (t.Permission, "way"): ("play", "jump", "answer", "add"),
    (t.Action, "timing"): ("on your turn", "at any time", "reported by the host"),
    (t.Outcome, "outcome"): ("win the round", "finish", "are knocked out", "win the match"),
    (t.MoveCards, "destination"): ("aside", "onto the draw pile", "under the top card"),
    (t.Arithmetic, "operator"): ("plus", "minus", "times"),
    (t.Change, "operation"): ("set", "add", "multiply"),
    (t.UntilEnd, "span"): ("turn", "round", "match"),
    (t.HowMany, "bound"): ("exactly", "up to", "all but"),
    (t.HasUsed, "span"): ("turn", "round", "match"),
    (t.UntilOwnTurn, "edge"): ("starts", "ends"),
    (t.Swap, "what"): ("hands", "seats"),
}
OPTIONAL = (
    "condition",
    "test",
    "ranking",
    "cause",
    "duration",
    "naming",
    "colour",
    "symbol",
    "other_than",
)


def edits(node):
    """The node with any one thing in it changed."""
    if isinstance(node, t.Prose | t.Advice | t.Name):
        return
    if isinstance(node, t.Not):
        yield node.test
    if isinstance(node, t.AllOf | t.AnyOf):
        yield (t.AnyOf if isinstance(node, t.AllOf) else t.AllOf)(node.tests)
    for field in fields(type(node)):
        if field.name != "at":
            for value in _other_values(node, field, getattr(node, field.name)):
                yield evolve(node, **{field.name: value})


def _other_values(node, field, value):
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int):
        yield value + 1
    elif isinstance(value, str):
        words = OTHER_WORDS.get((type(node), field.name), ())
        yield from (word for word in words if value in words and word != value)
    elif isinstance(value, t.Node):
        yield from edits(value)
        if field.name == "condition" or (field.name == "test" and _can_deny(node, value)):
            yield from [] if isinstance(value, t.Not) else [t.Not(value)]
    elif isinstance(value, tuple) and value != ("for a foul",):  # `test_english` has the foul.
        yield from _other_sequences(value, fewest=0 if field.name == "manners" else 1)
    if value is not None and field.name in OPTIONAL and field.default is None:
        yield None


def _can_deny(node, test):
    return isinstance(test, CAN_BE_DENIED) and not isinstance(node, t.Not)


def _other_sequences(items, fewest):
    logic = [n for n, item in enumerate(items) if not isinstance(item, t.Prose | t.Advice)]
    for n in logic:
        before, item, after = items[:n], items[n], items[n + 1 :]
        if len(logic) > fewest:
            yield (*before, *after)
        if isinstance(item, t.Node):
            yield from ((*before, other, *after) for other in edits(item))
        if isinstance(item, t.Statement) and n + 1 in logic and item != after[0]:
            yield (*before, after[0], item, *after[1:])


@pytest.fixture(scope="module")
def pieces():
    """Every part of a rule and every card's effect that ships, each with rules that it is in."""
    rule_sets = [*map(unorules.load, GAMES), *map(rules_with, HOUSE_RULES)]
    found = {}
    for rules in (*rule_sets, unorules.load("classic", EVERY_SENTENCE)):
        tonight = RulesInForce(rules._checked)
        effects = (t.Effect(t.Kind(), body=body) for body in tonight.effects.values() if body)
        for part in (*effects, *(part for rule in tonight.rules for part in rule.parts)):
            found.setdefault(part, tonight)
    return found


def english(tonight, part):
    if isinstance(part, t.Effect):
        return in_steps(of_a_card(tonight, part.body), part.body)
    return told(tonight, [part])


def test_every_kind_of_node_is_told(pieces):
    def kinds(kind):
        below = [each for each in kind.__subclasses__() if getattr(t, each.__name__, None) is each]
        return {leaf for each in below for leaf in kinds(each)} if below else {kind}

    told_otherwise = {
        *(t.File, t.Face, t.Person, t.CardFact, t.SymbolRange),  # In tables and examples.
        t.Exemption,  # With the rule that it names.
        *(t.Switched, t.Otherwise),  # Folded away.
        *kinds(t.Declaration),
        *kinds(t.Step),
    }
    seen = {type(node) for part in pieces for node in part.walk()}
    assert kinds(t.Node) - told_otherwise - seen - {t.Prose} == set()
    for part, tonight in pieces.items():
        text = " ".join(map(d.plain, d.texts(english(tonight, part))))
        assert text[0] == text[0].upper()
        assert not {'"', "{", "_"} & set(text) and "None" not in text and "  " not in text, text


def test_any_edit_to_any_sentence_changes_its_english(pieces):
    tried, unseen = 0, []
    for part, tonight in pieces.items():
        original = english(tonight, part)
        for edited in edits(part):
            if isinstance(part, t.Effect) and edited.body == part.body:
                continue  # Its heading is told by where it stands, which the next test covers.
            if getattr(part, "way", "") == "answer" and edited == evolve(part, condition=None):
                continue  # Where every penalty is of cards, `if you owe cards` adds nothing.
            tried += 1
            if english(tonight, edited) == original:
                unseen.append("\n".join(Wording().lines(edited)))
    assert not unseen, "\n\n".join(unseen)
    assert tried > 2000


def _edited_rules(rules):
    """Each edit to a line in force, as a function that writes the file again and loads it."""
    merged, tonight = rules._checked.rules, RulesInForce(rules._checked)
    # An author who edits a rule that they have put into words must edit the words too.
    own = OwnWords(tonight)
    live = {rule.stated.node.at for rule in tonight.rules if not own.of_rule(rule.stated).exact}
    live |= {source.node.at for rule in tonight.rules for _, source in rule.exceptions}
    effects = {merged.cards[key].effect[0].at for key, body in tonight.effects.items() if body}
    for file in merged.files:
        lines = file.source.tree().body
        for n, line in enumerate(lines):
            is_card = isinstance(line, t.CardDeclaration) and {s.at for s in line.body} & effects
            if is_card or (isinstance(line, t.Rule) and line.at in live):
                for body in _other_sequences(line.body, fewest=1):
                    yield file.source, (*lines[:n], evolve(line, body=body), *lines[n + 1 :])


def _with(rules, source, lines):
    text = Wording().say(t.File(lines))
    changed = Source(source.name, text, source.bundled, source.links)
    sources = tuple(changed if each is source else each for each in rules._recipe.sources)
    return from_recipe(evolve(rules._recipe, sources=sources))


def exact_words(rules):
    return {anchor: passage.exact for anchor, passage in passages(rules).items()}


@pytest.mark.parametrize("game", ["h2o", "no-mercy-tournament"])
def test_edits_to_a_games_files_change_its_book(game):
    rules = unorules.load(game)
    original, loaded = exact_words(rules), 0
    for source, lines in random.Random(5).sample(list(_edited_rules(rules)), 16):
        try:
            edited = _with(rules, source, lines)
        except unorules.RuleError:
            continue
        loaded += 1
        assert exact_words(edited) != original, Wording().say(t.File(lines))
    assert loaded > 8


def _layers_above(rules):
    """Files that drop one rule of the game, make an exception to it, or restate it with an edit."""
    tonight = RulesInForce(rules._checked)
    own = OwnWords(tonight)
    for rule in (rule for rule in tonight.rules if not own.of_rule(rule.stated).is_fine_print):
        node = rule.stated.node
        yield f'drop rule "{node.name.text}"'
        yield f'rule "ours"\n  rule "{node.name.text}" does not apply if there are 3 players'
        logic = tuple(line for line in node.body if not isinstance(line, t.Prose))
        for body in _other_sequences(logic, fewest=1):
            layer = Wording().say(t.File((evolve(node, body=body),)))
            if not re.search(r"effect of an? \d, as well", layer):  # It has none to add to.
                yield layer


@pytest.mark.parametrize("names", [("h2o", "jump-in"), ("no-mercy-tournament",)])
def test_edits_from_a_layer_above_change_the_handout(names):
    """Its name is no change: only the words about play count."""
    rules, loaded = unorules.load(*names), 0
    game = f'game "Ours"\n  based on "{names[0]}"\n' + "".join(f'  uses "{n}"\n' for n in names[1:])

    def about_play(rules):
        return {words for each in passages(rules).values() for words in d.in_prose(each.brief)}

    original = about_play(rules)
    for layer in random.Random(5).sample(list(_layers_above(rules)), 24):
        try:
            edited = unorules.loads(game + layer)
        except unorules.RuleError:
            continue
        loaded += 1
        assert about_play(edited) != original, layer
    assert loaded > 12


BASE = """
option "toll" is 2
counter "luck" for each player, starting at 3, lasting the round
card "Toll": 2 in each colour, 20 points, value 5
  the next player owes "toll" cards
rule "every seven"
  effect of a 7: you draw 1 card
rule "sevens"
  effect of a red 7, as well, if you hold at least 3 cards:
    add 1 to your "luck"
rule "no luck"
  rule "sevens" does not apply if your "luck" is 9
rule "tolls", before "after drawing"
  when you use "draw":
    you draw 1 card
players 2 to 8
play with 1 deck
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"toll" is 2', '"toll" is 3'),
        ("for each player", "for each player, starting at 4, lasting the round #"),
        ("lasting the round", "lasting the match"),
        ("lasting the round", "lasting the round, in secret"),
        ("2 in each colour", "3 in each colour"),
        ("2 in each colour", "2 in red"),
        ("2 in each colour", "8 wild"),
        ("20 points", "21 points"),
        ("value 5", "value 6"),
        ("a red 7", "a blue 7"),
        ("a red 7", "a red 8"),
        ("a red 7", "a 7"),
        (", as well", ""),
        ("at least 3", "at least 4"),
        ("is 9", "is 10"),
        ("apply if", "apply unless"),
        ("before", "after"),
        ("2 to 8", "3 to 8"),
        ("1 deck", "2 decks"),
    ],
)
def test_edits_to_declarations_change_the_book_and_are_listed_as_differences(old, new):
    before, after = (unorules.loads(text, on="classic") for text in (BASE, BASE.replace(old, new)))
    assert unorules.rulebook(before) != unorules.rulebook(after)
    assert unorules.rulebook(after, against=before)._document.sections
