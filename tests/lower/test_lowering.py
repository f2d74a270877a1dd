import inspect

from support.hosting import EVERYTHING, rules_with
from support.paths import EVERY_SENTENCE
from support.table import table

import unorules
from unorules._syntax import tree as t

SORTS = t.Statement, t.Test, t.Players, t.Cards, t.Number, t.Colour, t.Choice, t.Part
# The parser folds an `Otherwise` into its `If`, and only an example can name a `Person`.
SENTENCES = {
    kind
    for _, kind in inspect.getmembers(t, inspect.isclass)
    if issubclass(kind, SORTS) and kind not in (*SORTS, t.Otherwise, t.Person)
}


def test_every_kind_of_sentence_is_lowered():
    """Lowering raises at a sentence that it does not know, so each has only to be put to it."""
    loaded = [unorules.load("classic", EVERY_SENTENCE), *map(rules_with, EVERYTHING)]
    put_to_it = {type(node) for rules in loaded for node in rules._checked.rules.nodes()}
    assert SENTENCES - put_to_it == set()


def test_a_ban_that_is_merged_for_speed_is_still_named_as_the_reason():
    game = table("h2o no-wild-on-wild", "W R1", top="W", colour="red")
    assert "no-wild-on-wild.uno" in game.why("play Wild")
