"""A position and moves, told with the outcome."""

import re
from random import Random

import pytest
from click.testing import CliRunner
from support.effort import LONG

import unorules
from unorules._cli import main

TOURNAMENT = "no-mercy-tournament"
RUN = ("R", "23456789"), ("G", "98765432"), ("B", "23456789")
SMALL = "the top card is R5; Ann holds R1, G2, G3; Ben holds B1, R9, Y2"


def ask(rules, lines, **options):
    rules = unorules.load(*rules.split(), options=options)
    return unorules.what_if(rules, lines.replace("; ", "\n"))


def has(answer, *wanted):
    """Each of these begins a line of the answer, in this order."""
    lines = (line.strip() for line in str(answer).splitlines())
    for words in wanted:
        assert any(line.startswith(words) for line in lines), f"{words!r} is not in:\n{answer}"


def test_a_stack_is_told_with_its_rules_and_the_knock_out():
    answer = ask(
        TOURNAMENT,
        "the top card is R5; Ann holds red +2 and 4 other cards;"
        " Ben holds 18 cards and Wild Draw 6; Cy holds 15 cards;"
        " Ann plays R+2; Ben plays W6; Ben chooses blue; Cy takes the penalty",
    )
    has(
        answer,
        "Ben holds 19 cards: Wild Draw 6 and 18 unsaid.",
        "1. Ann plays red Draw 2.",
        "Ben owes 2 cards (Draw 2, standard.uno:",
        "Cy owes 8 cards",
        "Cy draws 6 cards",
        "Cy is knocked out, with 21 cards (mercy, mercy-limit.uno:",
        "Ben holds 18 cards.",
        "Cy is out of the round.",
        "Ann is to move.",
    )
    assert "(stacking, stack-up.uno:" in str(answer)
    assert (answer.refusal, answer.depends, answer.game.active) == (None, False, (0, 1))
    assert "depend" not in str(answer).lower()


def test_a_refused_move_is_explained_and_ends_the_moves():
    answer = ask("h2o", f"{SMALL}; Ann plays G2; Ben plays Y2")
    assert "(matching, base.uno:" in answer.refusal
    has(answer, "Not allowed: The green 2 can't go on the red 5", "The lines after that one")
    has(answer, "Ann is to move.", "Ann may play red 1. You may play a red card (matching")
    assert (answer.game.step, "2. Ben" in str(answer)) == (0, False)


def test_moves_out_of_turn_are_listed_too():
    hands = "Ann holds R1, G2; Ben holds B2, B3; Cy holds R1, Y2, Y3"
    answer = ask("h2o jump-in", f"the top card is R5; {hands}; Ann plays R1")
    has(answer, "Ben is to move.", 'Ben may use "catch" on Ann', 'Ben may use "draw"')
    has(answer, 'Cy may, out of turn, use "catch" on Ann', "Cy may, out of turn, play red 1")


def test_an_open_question_is_told_with_its_answers():
    answer = ask(TOURNAMENT, "playing with Ann, Ben, Cy; the top card is R5; Ann plays R7")
    has(
        answer, "No hand is given for Ann, Ben or Cy", "Ann must choose", "Ann may choose Ben or Cy"
    )


def test_a_round_that_is_won_is_not_followed_into_the_next():
    answer = ask("classic", "the top card is R5; Ann holds R1; Ben holds B7, W; Ann plays R1")
    has(answer, "Ann wins the round", "The round is over. Scores: Ann 57, Ben 0.")
    assert not answer.depends
    assert "is dealt" not in str(answer)


def test_an_expectation_is_a_question():
    lines = "expect Ben holds 9 cards; Ann plays R1; expect Ben may play R9; expect Ann may play G2"
    answer = ask("h2o", f"{SMALL}; {lines}")
    has(answer, "Not so: Ben holds 3 cards", "2. Ann plays", "That is so.", "Not so: it is refused")
    assert answer.refusal is None


def test_options_and_house_rules_are_those_given_and_those_named():
    lines = (
        'playing "stack-same" with Ann, Ben; the top card is R5; Ann holds R+2, G1, G2;'
        " Ben holds B+2, B1, B2; Ann plays R+2; Ben plays B+2; Ann takes the penalty"
    )
    assert ask("h2o mercy-limit", lines).game.hands[0][5:]
    small = {"hand size": 3, "hand limit": 5}
    has(ask("h2o mercy-limit", lines, **small), "Ann is knocked out, with 6 cards")
    has(ask("h2o mercy-limit", f'set "hand limit" to 4; {lines}', **small), "Ann is knocked out")


def test_an_example_may_be_pasted_whole():
    text = 'example "x"\n  playing "h2o" with Ann, Ben\n  the top card is R5\n  Ann plays R1\n'
    has(unorules.what_if(unorules.load("h2o"), text.encode("utf-16")), "Ben is to move.")


def test_rules_that_break_down_are_not_blamed_on_the_move():
    text = (
        'rule "loop"\n  when you draw a card:\n    you draw 1 card\n    you discard 1 random card'
    )
    lines = f'{SMALL}; Ann uses "draw"'.replace("; ", "\n")
    has(unorules.what_if(unorules.loads(text, on="classic"), lines), "The rules break down:")


# Cards left unsaid


def test_a_challenge_depends_on_the_colour_held():
    lines = 'Ann plays W4; Ann chooses blue; Ben uses "challenge"'
    answer = ask("classic", f"the top card is R5; Ann holds 5 cards; Ben holds 2 cards; {lines}")
    has(
        answer,
        "Wild Draw 4 is taken to be one of Ann's unsaid cards.",
        "Ben draws 6 cards",
        "But if one of Ann's unsaid cards is any red card:",
        "Ann draws 4 cards",
        "The outcome depends on the cards left unsaid: see 3.",
    )
    assert answer.depends
    known = f"the top card is R5; Ann holds W4, R1 and 3 other cards; Ben holds 2 cards; {lines}"
    assert not ask("classic", known).depends


def test_a_draw_from_a_big_hand_is_allowed_only_if_nothing_in_it_fits():
    position = "the top card is R5; the draw pile is G1; Ann holds 20 cards; Ben holds B1"
    answer = ask("h2o", f'{position}; Ann uses "draw"')
    has(
        answer,
        "Ann draws green 1",
        "But if one of Ann's unsaid cards is any red card, any wild card or any 5:",
        "Not allowed: You can play",
    )
    assert answer.refusal is None


def test_a_move_that_needs_an_unsaid_card_to_be_there_is_told_as_made():
    text = 'rule "r"\n  action "boast" on your turn, if you hold a "Wild":\n    announce "Ha"'
    lines = 'the top card is R5\nAnn holds 2 cards\nBen holds B1\nAnn uses "boast"'
    answer = unorules.what_if(unorules.loads(text, on="h2o"), lines)
    assert (answer.refusal, answer.depends) == (None, True)


def test_stand_ins_are_never_named():
    position = "the top card is R5; Ann holds R+2 and 2 other cards; Ben holds 2 cards"
    answer = ask("h2o", f"{position}; Ann plays R+2; expect Ben holds 9 cards")
    has(answer, "Ben draws 2 cards", "Not so: Ben holds 4 cards.", "Ben holds 4 cards.")
    has(answer, 'With the right unsaid cards, Ann may use "draw" or "uno", or play any red card')
    assert not any(str(card) in str(answer) for card in answer.game.hands[1] if card.colour)


@pytest.mark.parametrize(
    ("rules", "moves", "whose"),
    [
        ("classic", 'Ann uses "draw"; Ann plays R9', "the draw pile's"),
        (TOURNAMENT, "Ann plays R7; Ann chooses Ben; Ben plays R9", "Ann's"),
    ],
)
def test_a_card_that_is_played_is_traced_to_where_it_can_have_come_from(rules, moves, whose):
    position = "the top card is R5; Ann holds R7 and 3 other cards; Ben holds 3 cards"
    answer = ask(rules, f"{position}; {moves}")
    has(answer, f"Red 9 is taken to be one of {whose} unsaid cards.")
    assert (answer.refusal, str(answer.game.top)) == (None, "red 9")


@pytest.mark.parametrize(("rules", "depends"), [("h2o", False), ("h2o draw-until-playable", True)])
def test_a_card_that_was_drawn_and_played_may_have_come_after_others(rules, depends):
    position = "the top card is R5; Ann holds G1, G2, G3; Ben holds B1"
    assert ask(rules, f'{position}; Ann uses "draw"; Ann plays R9').depends == depends


def test_a_long_run_of_unnamed_cards_is_followed_to_its_end():
    cards = [f"{colour}{number}" for colour, numbers in RUN for number in numbers]
    moves = [f"{('Ann', 'Ben')[n % 2]} plays {card}" for n, card in enumerate(cards)]
    position = "the top card is R1; the other cards sit out; Ann holds 14 cards; Ben holds 14 cards"
    answer = ask("h2o", "; ".join([position, *moves]))
    assert (answer.refusal, list(map(len, answer.game.hands))) == (None, [2, 2])


def test_a_card_is_not_made_up_for_a_hand_that_is_given_in_full():
    assert ask("h2o", f"{SMALL}; Ann plays R9").refusal == "You don't hold a red 9."


def test_luck_counts_unless_the_seed_is_given():
    lines = f'{SMALL}; Ann uses "draw"'
    has(ask("attack", lines), "But if luck falls otherwise", "The outcome depends on luck: see 1.")
    assert not ask("attack", f"the seed is 3; {lines}").depends


def test_the_backs_of_two_sided_cards_are_unsaid():
    position = "the top card is R5; Ann holds red Flip, G1, G2; Ben holds B1"
    has(ask("flip", f"{position}; Ann plays red Flip"), "But if the cards have other backs")


def test_the_work_is_bounded_and_it_says_when_it_stopped():
    text = 'counter "n"\nrule "r"\n when you play a card:\n  repeat 3000 times:\n   add 1 to "n"'
    lines = "the top card is R5\nAnn holds 5 cards\nBen holds 5 cards\nAnn plays R1"
    has(unorules.what_if(unorules.loads(text, on="h2o"), lines), "This was too much work")


@pytest.mark.parametrize("seed", range(300 if LONG else 4))
def test_what_is_told_as_certain_is_what_happens_with_the_real_cards(seed):
    chance = Random(seed)
    rules = unorules.load(["h2o", TOURNAMENT, "classic", "crazy-eights"][seed % 4])
    deck = list(map(str, chance.sample(rules.deck, len(rules.deck))))
    top = next(card for card in deck if rules.card(card).symbol in "2345")
    deck.remove(top)
    names, hands = ["Ann", "Ben", "Cy"], [deck[n * 6 :][: chance.randint(2, 6)] for n in range(3)]
    real = unorules.Game.from_position(rules, hands=hands, discard=[top], players=names, seed=seed)
    lines = [
        f"the top card is {top}",
        *(f"{n} holds {h[0]} and {len(h) - 1} cards" for n, h in zip(names, hands, strict=True)),
    ]
    while real.step < 4 and not real.rounds:
        move = chance.choice(real.legal_moves())
        target = "" if move.seat is None else names[move.seat]
        said = {
            "play": f"plays {move.card}",
            "choose": f"chooses {target or move.choice}",
            "take": "takes the penalty",
        }.get(move.kind, f'uses "{move.kind}" {target and "on"} {target}')
        lines.append(f"{names[real.to_move]} {said}")
        real.apply(move)
    answer = unorules.what_if(rules, "\n".join(lines))
    assert answer.refusal is None, answer
    if not answer.depends and not real.rounds:
        assert answer.game.view(None).events() == real.view(None).events(), answer


# Faults, and the command


@pytest.mark.parametrize(
    ("lines", "message", "line"),
    [
        ("", "say who plays", 1),
        ('playing "h2o" with Ann, Ben', 'the game is Classic UNO, not "h2o"', 1),
        ('playing "ours.uno" with Ann, Ben', "ours.uno", 1),
        (f"{SMALL}; Ann plays red Skpi", 'Did you mean "red Skip"?', 4),
        (f"{SMALL}; Ann holds Y1 Y3", "Try: Y1, Y3", 4),
        (f"{SMALL}; Cy holds 150 cards", "the deck is too small", 4),
        (f"{SMALL}; Cy holds -1 cards", "fewer than no cards", 4),
        (f"{SMALL}; Ann plays R1; Ben holds 3 cards", "write: expect Ben holds 3 cards", 5),
        (f"{SMALL}; Cy holds R5, R5", "more of red 5 than the deck has", 1),
    ],
)
def test_what_cannot_be_understood_is_an_error_at_its_line(lines, message, line):
    with pytest.raises(unorules.RuleError) as caught:
        ask("classic", lines)
    assert message in str(caught.value)
    assert caught.value.diagnostics[0].line == line


def test_a_line_that_is_no_sentence_has_a_fix():
    text = f"{SMALL}; Ann plyas R1".replace("; ", "\n")
    with pytest.raises(unorules.RuleError) as caught:
        ask("classic", text)
    (fault,) = caught.value.diagnostics
    assert fault.fixes[0].apply(text) == text.replace("plyas", "plays")


@pytest.mark.parametrize(
    ("rules", "told", "written"),
    [
        (
            TOURNAMENT,
            'Top card is a red 5.; Ann has 2 cards left, Ben has 20; Ann says "UNO"!;'
            " Ann plays a red 7 and swaps hands with Ben.",
            'the top card is R5; Ann holds 2 cards; Ben holds 20 cards; Ann uses "uno";'
            " Ann plays R7; Ann chooses Ben",
        ),
        (
            TOURNAMENT,
            "the top card is R5; Ann has R1 and a Wild Draw 10;"
            " Ann plays Wild Draw 10 and chooses green, then Ben draws 10 cards",
            "the top card is R5; Ann holds R1, W10; Ann plays W10; Ann chooses green;"
            " Ben takes the penalty",
        ),
        (
            "classic",
            f"{SMALL}; the draw pile is R9; Ann draws a card and passes",
            f'{SMALL}; the draw pile is R9; Ann uses "draw"; Ann uses "pass"',
        ),
        (
            "classic",
            "the top card is R5; Ann has 2 cards; Ann plays W4 and calls blue; Ben catches Ann;"
            " Ben challenges Ann",
            "the top card is R5; Ann holds 2 cards; Ann plays W4; Ann chooses blue;"
            ' Ben uses "catch" on Ann; Ben uses "challenge"',
        ),
        (
            "classic",
            "There was a green 4 on the pile; Drew had 5 cards, Sam had 2; it was Sam's turn;"
            " Sam put down a green 7 but forgot to say uno; Drew caught Sam; Drew picked up a card"
            " and passed",
            "the top card is G4; Drew holds 5 cards; Sam holds 2 cards; Sam is to move;"
            ' Sam plays G7; Drew uses "catch" on Sam; Drew uses "draw"; Drew uses "pass"',
        ),
        (
            "classic stack-any",
            "Top card: green 3; Ann has 2 cards; Ann puts a green +2 down; Ben put a red +2 on it;"
            " Ann goes out with a blue +2; Who's next?; How many does Ben draw?",
            "the top card is G3; Ann holds 2 cards; Ann plays G+2; Ben plays R+2; Ann plays B+2",
        ),
        (
            "h2o jump-in",
            "The top card is a wild, and the colour is red; Ann plays a red 2 without saying uno;"
            " Ben doesn't draw; Cy jumps in with a red 2; Can Ann play a blue 2?; Can Ben draw?",
            "playing with Ann, Cy, Ben; the top card is Wild; the colour is red; Ann plays R2;"
            ' Cy plays R2; expect Ann may play B2; expect Ben may use "draw"',
        ),
        (
            "classic liar",
            "A red 5 is on top; Ann plays a blue 7 face down as a red Skip; Ben says yes",
            "the top card is R5; Ann plays B7 as red Skip; Ben chooses yes",
        ),
    ],
    ids=["swap", "penalty", "draw", "catch", "past", "on it", "questions", "bluff"],
)
def test_a_dispute_may_be_told_as_people_tell_it(rules, told, written):
    answer = ask(rules, told)
    assert answer.refusal is None
    assert str(answer) == str(ask(rules, written))


def test_the_name_of_a_pile_needs_no_quotes():
    rules = unorules.loads('discard piles "left", "right"', on="classic")
    told = """the left pile is a red 5
the right pile is blue 2
Ann has 2 cards left
Ann plays a blue 4 on the right pile
Ben plays red 3 on left"""
    game = unorules.what_if(rules, told).game
    assert [str(pile.cards[0]) for pile in game.piles] == ["red 3", "blue 4"]


def test_a_fault_is_shown_at_the_word_that_is_not_understood():
    with pytest.raises(unorules.RuleError) as caught:
        ask("classic", f"{SMALL}; Ann plays a red 1 and calls blue or else a green")
    assert caught.value.diagnostics[0].message == '"or" does not fit here'


@pytest.mark.parametrize("told", [f"{SMALL}; What happens if Mum goes out on a wild?", "Who wins?"])
def test_a_question_in_other_words_is_shown_lines_that_work(told):
    with pytest.raises(unorules.RuleError) as caught:
        ask("classic", told)
    lines = [n.strip() for n in caught.value.diagnostics[0].hint.splitlines() if n[0] == " "]
    assert ask("classic", "; ".join(lines)).refusal is None


def test_nothing_is_said_twice_and_wins_are_not_called_scores():
    answer = ask(TOURNAMENT, "the top card is R5; Ann holds R+2, R1; Ann plays R+2; Ben draws")
    has(answer, "Ann draws 2 cards for a foul (a missed call, no-mercy-tournament.uno:")
    has(ask("classic", SMALL), 'Ann may use "draw" (drawing, base.uno:')
    answer = ask(TOURNAMENT, "the top card is R5; Ann holds R1; Ben holds R2; Ann plays R1")
    has(answer, "The match is over. Rounds won: Ann 1, Ben 0.")


@pytest.mark.parametrize(("rules", "text"), [("h2o", ""), (unorules.load("h2o"), None)])
def test_wrong_arguments_are_refused(rules, text):
    with pytest.raises(unorules.SetupError):
        unorules.what_if(rules, text)


def test_the_command_reads_a_file_or_standard_input(tmp_path):
    text = f"{SMALL}; Ann plays G2".replace("; ", "\r\n")
    path = tmp_path / "dispute.txt"
    path.write_bytes(text.encode("utf-8-sig"))
    told = f"{ask('h2o jump-in', text)}\n"
    for file in (str(path), "-"):
        result = CliRunner().invoke(main, ["what-if", "h2o", "jump-in", file], text)
        assert (result.exit_code, result.output) == (0, told)


@pytest.mark.parametrize(("file", "message"), [("-", "<stdin>:1:"), ("nowhere.txt", "nowhere.txt")])
def test_the_command_names_the_file_at_fault(file, message):
    result = CliRunner().invoke(main, ["what-if", "h2o", file], "Ann ponders")
    assert result.exit_code == 1
    assert message in result.output


def test_another_way_is_shown_with_another_number_of_cards_where_there_is_one():
    lines = (
        "the top card is R2\nAnn has 4, Ben has 7\nAnn plays Wild Colour Roulette\nBen calls red"
    )
    told = str(unorules.what_if(unorules.load("no-mercy"), lines))
    taken = [cards.count(",") for cards in re.findall(r"Ben turns up and takes ([^(]*)", told)]
    assert len(taken) == len(set(taken)) > 1
