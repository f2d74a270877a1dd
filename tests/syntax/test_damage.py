"""Whatever is done to a rule file, it gives a game that plays or a `UnoError`."""

import random
import re
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st
from support.damage import damaged

import unorules
from unorules._syntax.parser import parse


def play(rules, chance):
    game = unorules.Game(rules, chance.choice(rules.players), seed=chance.randrange(1000))
    for _ in range(60):
        if game.is_over:
            break
        seat = chance.choice([game.to_move, *game.active])
        seat = seat if game.legal_moves(seat) else game.to_move
        game.apply(chance.choice(game.legal_moves(seat)), seat=seat)
    named = (pile.cards for pile in game.piles if not pile.in_play)
    places = (*game.hands, game.draw_pile, game.discard_pile, game.aside, *named)
    assert sum(map(len, places)) == len(rules.deck)
    assert all(str(event) for event in game.events())


def outcome(seed):
    chance = random.Random(seed)
    text, on = damaged(chance)
    try:
        rules = unorules.loads(text, on=on)
    except unorules.RuleError as error:
        assert all(fault.file and fault.line and fault.message for fault in error.diagnostics)
        assert not re.search(r"__ANON|\$END|CARD_NAME|Token\(|\bNone\b", str(error))
        return "refused"
    assert parse(unorules.format_rules(text)) == parse(text)
    try:
        play(rules, chance)
    except (unorules.RuleFault, unorules.SetupError):
        return "faulted"
    return "played"


@settings(max_examples=settings().max_examples * 3)
@given(st.integers(0, 2**32))
def test_a_damaged_file_plays_or_is_refused(seed):
    assert outcome(seed) in ("refused", "faulted", "played")


def test_the_damage_reaches_the_interpreter_as_well_as_the_parser():
    outcomes = Counter(outcome(seed) for seed in range(40))
    assert outcomes["played"] and outcomes["refused"]
