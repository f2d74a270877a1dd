"""What a player is told about a move, and about a question."""

import re

import pytest
from support.paths import RULES
from support.table import A, B, C, house, move, play, refused, table

import unorules

STACK = "no-mercy-tournament"


def told(text):
    """The words with each line number replaced by the first words of that line."""

    def opening(match):
        (path,) = RULES.rglob(match[1])
        line = path.read_text().splitlines()[int(match[2]) - 1]
        return f"{match[1]}: {' '.join(line.split()[:3])}"

    return re.sub(r"(?<= )(?!ours)([\w-]+\.uno):(\d+)", opening, text)


@pytest.mark.parametrize(
    ("rules", "hands", "before", "seat", "wanted", "words"),
    [
        (
            *(STACK, ["R+2 G1 G2", "R+4 B1 B2", "G+2 Y1"], ["R+2", "R+4"], C, "G+2"),
            "You owe 6 cards. Only a draw card worth at least 4 can answer "
            "(stacking, stack-up.uno: if you owe).",
        ),
        (
            *(STACK, ["R+2 G1 G2"], ["R+2"], B, "draw"),
            "You owe 2 cards, and must first take that or answer it "
            "(Draw 2, standard.uno: the next player).",
        ),
        (
            *("h2o", ["B3 R1"], [], A, "B3"),
            "The blue 3 can't go on the red 5. Only a red card, a 5 or a wild card can be played "
            "(matching, base.uno: you may play).",
        ),
        (
            *("h2o", ["W G1 G2", "B3 Y1"], ["W", "green"], B, "B3"),
            "The blue 3 can't go on the Wild. Only a green card or a wild card can be played "
            "(matching, base.uno: you may play).",
        ),
        (
            *("h2o", ["B3 R1"], [], A, "draw"),
            'You can play, so you may not use "draw" (play if you can, base.uno: if you can).',
        ),
        (
            *("classic", ["R3 R1"], ["draw"], A, "R3"),
            'You have used "draw" this turn, so you may not play a card that is not the drawn card '
            "(only the drawn card, base.uno: if you have).",
        ),
        (
            *("classic", ["R3 R1"], [], A, "pass"),
            'You may use "pass" only if you have used "draw" this turn '
            '(after drawing, voluntary-draw.uno: action "pass" on).',
        ),
        (
            *("h2o", ["R3 R1", "R2 B1"], [], B, "R2"),
            "It is Ann's turn, and you may play only on your own "
            "(matching, base.uno: you may play).",
        ),
        (
            *("h2o jump-in", ["R3 R1", "R2 B1"], [], B, "R2"),
            "It is Ann's turn. Only a red 5 can be played out of turn "
            "(jumping in, jump-in.uno: if the table).",
        ),
        (
            *("h2o", ["R3 R1"], [], B, "catch Ann"),
            'You may use "catch" only on another player who is marked "catchable" '
            '(catching, uno-call.uno: action "catch" at).',
        ),
        (
            *("classic", ["R3 R1"], [], A, "challenge"),
            'You owe nothing, and you may use "challenge" only in answer to a penalty '
            '(challenging, plus4-challenge.uno: action "challenge" in).',
        ),
        (
            *("h2o", ["W R1 R2"], ["W"], A, "draw"),
            "A question comes first. Ann must choose the colour to be in force "
            "(Wild, standard.uno: you call the).",
        ),
        (
            *("h2o seven-swap", ["R7 R1 R2"], ["R7"], A, "choose Ann"),
            "Ann must choose another player. Then Ann swaps hands with the chosen player (sevens "
            "swap, seven-swap.uno: you choose another). You may choose Ben or Cy, but not Ann.",
        ),
        (
            *("h2o multi-same", ["R1 G1 G2 G3"], [], A, "R1 G2"),
            "Only a 1 can be added to your play (several of a kind, multi-same.uno: you may add).",
        ),
        (
            *("h2o time-limit", ["R3 R1"], [], A, "too slow"),
            'Only the host can report "too slow" (too slow, time-limit.uno: action "too slow").',
        ),
        ("h2o", ["R3 R1"], [], A, "R8", "You don't hold a red 8."),
        (
            *("h2o", ["R3 R1"], [], A, "take"),
            "You owe nothing, so there is nothing to take. It is your turn.",
        ),
        (
            *("h2o", ["R3 R1"], [], B, "blue"),
            "Nothing is being asked, so there is nothing to choose. It is Ann's turn.",
        ),
        ("h2o one-round", ["R3"], ["R3"], B, "draw", "The match is over."),
    ],
)
def test_a_refusal_says_why(rules, hands, before, seat, wanted, words):
    game = play(table(rules, *hands, draw="B9"), *before)
    assert told(game.why(move(wanted), seat)) == words
    assert refused(game, wanted, seat=seat) == game.why(move(wanted), seat)


@pytest.mark.parametrize(
    ("rules", "hands", "before", "wanted", "words"),
    [
        ("h2o", ["B5 R1"], [], "B5", "You may play a 5 (matching, base.uno: you may play)."),
        (
            *(STACK, ["R+2 G1 G2", "W6 B1"], ["R+2"], "W6"),
            "You owe 2 cards. You may answer with a draw card worth at least 2 "
            "(stacking, stack-up.uno: if you owe).",
        ),
        (
            *(STACK, ["R+2 G1 G2"], ["R+2"], "take"),
            "You owe 2 cards, and may take the penalty (Draw 2, standard.uno: the next player).",
        ),
        (
            *("h2o", ["B1 B2"], [], "draw"),
            'You have not used "draw" this turn, so you may use "draw" on your turn '
            '(drawing, base.uno: action "draw" on).',
        ),
    ],
)
def test_a_legal_move_is_explained_too(rules, hands, before, wanted, words):
    assert told(play(table(rules, *hands), *before).why(move(wanted))) == words


def test_a_player_who_is_out_or_has_left_is_told_so():
    game = play(table("h2o play-for-places", "R1", seats=4), "R1")
    game.leave(C)
    assert [game.why("draw", seat) for seat in (A, C)] == [
        "You are out of this round.",
        "You have left the match.",
    ]


def test_an_exemption_is_given_as_the_reason():
    text = 'rule "sulk"\n  rule "drawing" does not apply if you hold a red 1'
    words = table(house(text, on="classic"), "R1 B2").why("draw")
    assert words.startswith('You may use "draw" only if you do not hold a red 1 (drawing, base.uno')


@pytest.mark.parametrize(
    "line",
    [
        "if the next player holds a wild card, you may not play a 1",
        "you may not play a card that has the colour of the top card of the draw pile",
        'if the next player can play, you may not use "draw"',
        "if the next player holds no wild cards, you may play a 2",
    ],
)
def test_a_condition_on_hidden_cards_is_quoted_and_never_tested(line):
    text = f'rule "first"\n  {line}\nrule "second"\n  {line.replace("next", "previous")}'
    rules, wanted = house(text, on="classic"), ["play red 1", "play blue 2", "draw"]
    one = table(rules, "R1 R3 B2", "W B1", "W Y1", draw="R9")
    other = table(rules, "R1 R3 B2", "W B1", "Y2 Y1", draw="R8")
    refusals = [each for each in wanted if each not in map(str, one.legal_moves())]
    alike = [each for each in refusals if each not in map(str, other.legal_moves())]
    assert [one.why(each) for each in alike] == [other.why(each) for each in alike]
    assert any("(first, ours.uno:3)" in one.why(each) for each in refusals)
    assert any("(second, ours.uno:5)" in one.why(each) for each in refusals)


def test_why_changes_nothing_and_refuses_what_is_no_move():
    game = table("h2o multi-same", "R1 G1 G2")
    saved = game.to_json()
    assert game.why("play red 1, green 1").startswith("You may play a red card")
    with pytest.raises(unorules.NotationError):
        game.why("dance")
    with pytest.raises(unorules.SetupError):
        game.why("draw", seat=9)
    assert game.to_json() == saved


def test_the_host_is_told_why_a_report_is_refused():
    game = table("h2o time-limit", "W R1 R2")
    with pytest.raises(unorules.IllegalMove, match=r"if it is your turn \(too slow, time-limit"):
        game.report("too slow", B)
    with pytest.raises(unorules.IllegalMove, match="a player's own move"):
        game.report("draw", A)
    with pytest.raises(unorules.IllegalMove, match="a question is open"):
        play(game, "W").report("too slow", A)


@pytest.mark.parametrize(
    ("rules", "first", "moves", "words"),
    [
        (
            *("no-mercy", "Roulette", []),
            "Ben must choose the colour to be in force. Then Ben draws face up all at once until "
            "the drawn card has the colour in force",
        ),
        (
            *("h2o liar", "R7", ["choose R1"]),
            "Ben must choose yes or no. If yes, show this card to every player, and if this card "
            "is a bluff, Ann draws 2 cards, but otherwise the next player draws 2 cards",
        ),
        ("h2o demand-rank", "Wild_Demand", [], "Ann must choose a number from 0 to 9"),
        ("h2o multi-same", "R1", [], "Ann may add a 1 to the play, or choose done"),
        (
            *("h2o give-cards", "Wild_Gift", ["red", "choose G1"]),
            "Ann must choose 2 of their cards, and has chosen 1. "
            "Then Ann passes the chosen cards to the chosen player",
        ),
        (
            *("h2o seven-optional", "R7", []),
            "Ann must choose yes or no. If yes, Ann chooses another player, "
            "and Ann swaps hands with the chosen player",
        ),
        (
            *("h2o dare-or-draw", "RDare", []),
            'Ben must choose "dare" or "draw". Then if "draw" was chosen, Ben draws 2 cards',
        ),
    ],
)
def test_a_question_says_what_is_asked_and_why(rules, first, moves, words):
    game = play(table(rules, f"{first} G1 G2 G3"), first, *moves)
    assert re.fullmatch(re.escape(words) + r" \([\w ]+, [\w-]+\.uno:\d+\)\.", str(game.question))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("you discard 2 cards", "Ann must choose 2 cards from their hand. Then Ann discards the"),
        (
            "you call the colour\n  you may not call blue",
            "Ann must choose the colour to be in force",
        ),
        ("you choose a colour other than blue", "Ann must choose a colour other than blue"),
        (
            "if you want to:\n      you draw 1 card\n    otherwise:\n      you draw 2 cards",
            "Ann must choose yes or no. If yes, Ann draws 1 card. If no, Ann draws 2 cards (",
        ),
        ("the next player chooses a number from 1 to 3", "Ben must choose a number from 1 to 3 ("),
    ],
)
def test_a_question_of_ones_own_rules_is_put_into_words(line, words):
    game = play(table(house(f'rule "ours"\n  when you play a 1:\n    {line}'), "R1 G1 G2 G3"), "R1")
    assert str(game.question).startswith(words) and "(ours, ours.uno:4)" in str(game.question)


def test_a_duty_to_play_is_given_as_the_reason():
    game = table(house('rule "sevens first"\n  you must play a 7', on="classic"), "R7 R1 G2")
    assert [game.why(wanted) for wanted in ("play red 1", "draw")] == [
        "You can play a 7, so you may not play a card that is not a 7 (sevens first, ours.uno:3).",
        'You can play a 7, so you may not use "draw" (sevens first, ours.uno:3).',
    ]
