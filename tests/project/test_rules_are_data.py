"""The games are in the rule files, and nowhere else."""

import ast

from support.paths import ROOT
from support.table import COLOURS, B, C, legal, load, many, moves, play, sizes, table

import unorules


def edited(file, old, new, on=None):
    text = (ROOT / "rules" / f"{file}.uno").read_text()
    assert old in text
    return unorules.loads(text.replace(old, new), on=on)


def test_editing_a_number_in_an_effect_changes_what_is_drawn():
    rules = edited("h2o", "every other player draws 2 cards", "every other player draws 5 cards")
    game = table(rules, "Wild_Downpour_2 G1 G2")
    assert sizes(play(game, "Wild_Downpour_2", "red")) == [2, 7, 7]


def test_editing_a_sentence_changes_who_draws():
    rules = edited("h2o", "every other player draws 1 card", "the previous player draws 1 card")
    game = table(rules, "Wild_Downpour_1 G1 G2")
    assert sizes(play(game, "Wild_Downpour_1", "red")) == [2, 2, 3]


def test_editing_a_count_changes_the_deck():
    assert len(edited("h2o", '"Wild Draw 4": 2 wild', '"Wild Draw 4": 6 wild').deck) == 112


def test_editing_the_limit_changes_who_is_out():
    rules = edited("no-mercy-tournament", '"hand limit" to 20', '"hand limit" to 9')
    assert play(table(rules, many(9)), "draw").active == (B, C)


def test_editing_a_word_changes_who_starts():
    rules = edited("no-mercy-tournament", "the youngest player goes", "the oldest player goes")
    assert unorules.Game(rules, 3, ages=[9, 41, 12]).to_move == B


def test_editing_a_comparison_changes_what_stacks():
    rules = edited("house/stack-up", "value is at least", "value is at most", on="no-mercy")
    game = play(table(rules, "R+4 G1 G2", "B+2 W6 B1"), "R+4")
    assert legal(game) == moves("B+2", "take")


def test_a_game_needs_none_of_the_usual_words():
    rules = unorules.loads(
        'game "Fruit"\n  players 2\ncolours sweet, sour\ncards "Fig", "Plum": 3 in each colour\n'
        'rule "fit"\n  you may play a sour card\n  action "pick" on your turn:\n    you draw 1 card'
    )
    game = table(rules, "sour_Fig sweet_Fig", "sour_Plum", top="sweet_Plum", seats=2)
    assert legal(game) == {"play sour Fig", "pick"}


def names_from_rule_files():
    games = [load(file.name) for file in unorules.bundled() if file.kind == "game"]
    faces = [face for game in games for card in game.deck for face in (card, card.back) if face]
    found = {file.name for file in unorules.bundled()} | {face.colour for face in faces}
    found |= {face.symbol for face in faces if len(face.symbol) > 2}
    found |= {option for game in games for option in game.options}
    return {name.casefold() for name in found if name} | {"uno", "catch", "challenge", "mercy"}


# Words of the language itself, which a card or a rule happens to share.
VOCABULARY = {"wild", "reverse", "skip", "runs", "partners"}
# None of these bears on how a game is played.
ALLOWED = {
    "_highlight.py": {"uno"},  # the name of the file format
    "sphinx.py": {"uno"},
    "pictures.py": {*COLOURS.values(), "pink", "teal", "orange", "purple"},  # inks
    "english.py": {"catch", "challenge"},  # English verbs
    "subject.py": {"classic"},  # the game that is meant when none is named
    "new_command.py": {"classic"},
    "handout.py": {"classic"},  # the game that players are taken to know
}


def constants(path):
    tree = ast.parse(path.read_text())
    return {str(node.value).casefold() for node in ast.walk(tree) if isinstance(node, ast.Constant)}


def test_no_python_code_names_a_card_colour_game_or_house_rule():
    forbidden = names_from_rule_files() - VOCABULARY
    for path in (ROOT / "unorules").rglob("*.py"):
        assert constants(path) & forbidden <= ALLOWED.get(path.name, set()), path
