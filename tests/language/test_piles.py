"""Piles with names, a draw pile each, and several discard piles."""

import pickle

import pytest
from support.table import (
    NAMES,
    A,
    B,
    C,
    hand,
    house,
    legal,
    moves,
    names,
    pile,
    play,
    refused,
    rule,
    sizes,
    table,
)

import unorules
from unorules import Game, RuleError, SetupError

TWO = 'discard piles "left", "right"'


def cards_in(seen_by, name, seat=None):
    (found,) = (n for n in seen_by.piles if n.name == name and (seat is None or seat in n.seats))
    return [card and str(card) for card in found.cards]


def on_two(rules, *hands, left="R5", right="B7", **more):
    return table(rules, *hands, top=left, piles={"right": pile(right)}, **more)


def test_piles_start_with_their_cards_in_every_round():
    rules = house(
        'pile "a" for each player, starting with 3 cards\npile "b", starting with every 0'
    )
    game = Game(rules, 3, seed=1)
    assert [(n.name, n.seats, len(n.cards)) for n in game.piles] == [
        *(("a", (seat,), 3) for seat in (A, B, C)),
        ("b", (), 4),
    ]
    assert {card.symbol for card in game.piles[-1].cards} == {"0"}
    again = play(table(rules, "R1", piles={("a", A): []}), "R1")
    assert again.round == 2 and [len(n.cards) for n in again.piles] == [3, 3, 3, 4]


def test_partners_share_a_pile():
    declared = 'players form teams of 2\npile "bank" for each team, face up'
    rules = rule('effect of a 1:\n  move your blue cards onto your "bank" pile', "h2o", declared)
    game = play(table(rules, "R1 B1 G1", "R2 G2 G3", "Y1 Y2 B2 R1", seats=4), "R1", "R2", "R1")
    assert [(n.seats, names(n.cards)) for n in game.view(None).piles] == [
        ((0, 2), pile("B2 B1")),
        ((1, 3), []),
    ]


def test_a_face_down_pile_is_known_only_to_who_put_or_was_shown_a_card():
    text = """
        effect of a 1:
          move your blue cards onto your "stash" pile
        effect of a 2:
          show the previous player's "stash" pile to every player
    """
    game = table(rule(text, declared='pile "stash" for each player'), "R1 B1 G1", "R2 G2 G3")
    play(game, "R1")
    assert [cards_in(game.view(n), "stash", A) for n in (A, B, None)] == [
        ["blue 1"],
        [None],
        [None],
    ]
    assert "blue 1" not in " ".join(map(str, game.view(B).events()))
    assert cards_in(play(game, "R2").view(None), "stash", A) == ["blue 1"]


def test_showing_a_pile_to_all_but_its_owner_keeps_it_from_the_owner():
    text = 'effect of a 1:\n  show your "stash" pile to every other player'
    rules = rule(text, declared='pile "stash" for each player, starting with 1 card')
    game = play(table(rules, "R1 G1 G2"), "R1")
    assert cards_in(game.view(A), "stash", A) == [None] != cards_in(game.view(B), "stash", A)


def test_a_draw_from_a_pile_lapses_when_it_is_empty_and_is_seen_if_face_up():
    rules = rule(
        'effect of a 1:\n  you draw 3 cards from the "m" pile', declared='pile "m", face up'
    )
    game = play(table(rules, "R1 G1 G2", piles={"m": pile("Y1 Y2")}), "R1")
    assert hand(game, A) == pile("G1 G2 Y1 Y2") and names(game.view(B).known[A]) == pile("Y1 Y2")
    assert game.view(B).events()[-1].to_dict()["source"] == 'pile "m"'


def test_the_deck_is_shared_among_own_draw_piles():
    game = Game(house('draw pile "deck" for each player', on="no-mercy"), 4, seed=3)
    assert [len(n.cards) for n in game.piles] == [42 - 7, 42 - 7, 42 - 7, 42 - 8]
    assert game.draw_pile == ()


def test_an_own_draw_pile_that_runs_out_gets_the_discards():
    rules = house('draw pile "deck" for each player')
    game = table(rules, "B1 B2", top="R5 G1 G1", piles={("deck", A): []})
    others = game.piles[1:]
    play(game, "draw")
    assert hand(game, A) == pile("B1 B2 G1") and cards_in(game, "deck", A) == ["green 1"]
    assert game.piles[1:] == others


def test_a_card_is_offered_the_piles_that_it_fits():
    game = on_two(house(TWO), "R7 R1 B1 G2")
    assert legal(game) == moves("R7", "R1", "B1")
    assert legal(play(game.copy(), "R7")) == {"choose left", "choose right"}
    assert legal(play(game, "R1")) == {"choose left"}
    assert str(game.view(A).question.card) == "red 1" and game.view(B).question.card is None
    assert game.question.reason == "name a pile" and sizes(game)[A] == 4


def test_each_pile_keeps_its_own_colour():
    game = on_two(house(TWO), "W G1 G2", "R1 Y1 B1 B2", "Y2 B3 G3")
    game.apply("play Wild on right", "choose yellow")
    assert legal(game) == moves("R1", "Y1")
    game.apply("play red 1 on the left pile")
    assert [(n.colour, n.in_play) for n in game.piles] == [("red", True), ("yellow", False)]
    assert (str(game.top), game.colour, legal(game)) == ("red 1", "red", moves("Y2"))
    for again in (Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game.view(C)))):
        assert [n.colour for n in again.piles] == ["red", "yellow"]
    assert str(game.events()[-1]) == 'Ben plays red 1 on the "left" pile.'


def test_a_penalty_is_answered_on_the_pile_in_play():
    game = on_two(house(TWO, on="no-mercy"), "B+2 G1 G2", "R+4 Y1 Y2", "G+4 Y3 Y4")
    game.apply("play blue Draw 2 on right")
    assert play(game, "R+4").owed == 6 and cards_in(game, "right")[0] == "red Draw 4"


def test_a_jump_goes_on_the_pile_with_the_twin():
    game = on_two(house(TWO, on=("h2o", "jump-in")), "R1 G1", "Y1 Y2", "B7 Y3 Y4")
    game.apply("play blue 7", seat=C)
    assert (game.to_move, legal(game)) == (C, {"choose right"})
    assert play(game, "choose right").to_move == A


def test_every_discard_pile_refills_the_draw_pile():
    game = on_two(house(TWO), "G1 G2", left="R5 Y1", right="B7 Y2", rest="out")
    play(game, "draw")
    assert sorted([*names(game.draw_pile), *hand(game, A)]) == pile("G1 G2 Y1 Y2")


def test_every_discard_pile_starts_with_a_colour_and_follows_a_flip():
    for seed in range(12):
        game = Game(house(TWO, on="classic"), 2, seed=seed)
        assert game.piles[1].cards[0].colour == game.piles[1].colour is not None
    game = on_two(house(TWO, on="flip"), "RFlip G1 G2", left="R5 R1")
    back = game.piles[1].cards[0].back
    game.apply("play red Flip on left")
    assert (str(game.piles[1].cards[0]), game.piles[1].colour) == (str(back), back.colour)


def test_a_closed_pile_takes_no_card_until_it_opens():
    text = "effect of a 1:\n  you choose a discard pile\n  close the chosen pile for 1 turn"
    game = on_two(rule(text, declared=TWO), "R1 G2 G3", "B2 R2 G4", "B3 G5 G6")
    game.apply("play red 1 on left", "choose right")
    assert legal(game) == moves("R2") and [n.closed for n in game.piles] == [False, True]
    assert str(game.view(C).events()[-1]) == 'The "right" pile is closed.'
    assert 'On the "right" pile: It is closed.' in refused(game, "B2")
    game.apply("play red 2 on left")
    assert legal(game) == moves("B3")


def test_each_pile_has_its_own_counter_and_a_secret_one_is_nobodys():
    declared = (
        f'{TWO}\ncounter "n" for each discard pile\ncounter "s" for each discard pile, in secret'
    )
    text = """
        when you play a card:
          add 1 to "n"
          chance picks a number from 100 to 999 in secret
          set "s" to the chosen number
    """
    rules, views = rule(text, declared=declared), []
    for seed in (1, 2):
        game = on_two(rules, "B1 G1 G2", seed=seed, rest="out")
        game.apply("play blue 1 on right")
        assert Game.from_json(game.to_json()).piles == game.piles
        assert game.piles[1].counters["s"] >= 100
        views.append([(game.view(n), game.view(n).events()) for n in (A, B)])
    assert views[0] == views[1]
    assert [dict(n.counters) for n in game.view(B).piles] == [{"n": n, "s": None} for n in (0, 1)]


def test_a_piles_counter_that_lasts_the_match_goes_on_with_it_by_name():
    counted = '\ncounter "n" for each discard pile, lasting the match'
    text = 'when you play a card:\n  add 1 to "n"'
    game = on_two(rule(text, declared=TWO + counted), "B1 G1 G2")
    game.apply("play blue 1 on right")
    later = game.continue_with(rule(text, declared='discard piles "right", "a", "b"' + counted), 2)
    for each in (later, Game.from_json(later.to_json())):
        assert [pile.counters["n"] for pile in each.piles] == [1, 0, 0]


def test_a_newcomer_has_piles_too():
    rules = house('pile "p" for each player, starting with 2 cards', on=("h2o", "join-any-time"))
    game = table(rules, "R1")
    game.join("Di")
    assert [len(n.cards) for n in Game.from_json(game.to_json()).piles] == [2, 2, 2, 0]
    assert [len(n.cards) for n in play(game, "R1").view(3).piles] == [2, 2, 2, 2]


def test_a_sample_keeps_a_piles_own_kind_of_card_in_it():
    view = Game(unorules.load("classic", "hero-decks"), 4, seed=1).view(A)
    for seed in range(5):
        assert set(cards_in(view.sample(seed), "danger")) == {"Ambush", "Storm"}


def test_a_player_who_leaves_while_asked_for_a_pile_has_played_nothing():
    game = play(on_two(house(TWO), "R7 G1"), "R7")
    game.leave(A)
    assert (game.to_move, game.question, str(game.top)) == (B, None, "red 5")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('pile "pot"\nshuffle the "pott" pile', 'there is no pile "pott"'),
        ('pile "pot"\nshuffle your "pot" pile', 'there is one "pot" pile for the whole table'),
        ('pile "pot" for each team\nshuffle the "pot" pile', 'each team has a "pot" pile'),
        ('pile "pot"\nclose the "pot" pile', '"pot" is not a discard pile'),
        ('pile "p" for each player\nmove a card onto every player\'s "p" pile', "name one pile"),
        (f'{TWO}\nyou draw 1 card from the "left" pile', "not drawn from a discard pile"),
        (f"{TWO}\nclose the chosen pile", "no pile has been chosen"),
        ("\nyou choose a discard pile", "no discard piles have names"),
        ('discard pile "p" for each player\nnothing happens', "belongs to the table"),
        ('draw pile "p"\nnothing happens', "has its draw pile already"),
        ('draw piles "p", "q" for each player\nnothing happens', "only one draw pile"),
        ('pile "p", starting with every card that is playable\nnothing happens', "is printed"),
        ("piles " + ", ".join(f'"{n}"' for n in range(21)) + "\nnothing happens", "the limit"),
    ],
)
def test_a_pile_that_is_misused_is_refused(text, message):
    declared, statement = text.split("\n")
    with pytest.raises(RuleError, match=message):
        rule(f"effect of a 1:\n  {statement}", declared=declared)


def test_a_table_that_the_piles_leave_too_few_cards_is_refused():
    rules = house('pile "p" for each player, starting with 20 cards')
    assert [len(pile.cards) for pile in Game(rules, 3, seed=1).piles] == [20, 20, 20]
    with pytest.raises(SetupError, match="the piles start with 100"):
        Game(rules, NAMES[:5])


@pytest.mark.parametrize(
    ("piles", "message"),
    [
        ({"rigth": []}, 'Did you mean "right"'),
        ({("right", 0): []}, "for the whole table"),
        ({"right": ["Wild"]}, "Only the first"),
        (["red 1"], "a mapping"),
    ],
)
def test_a_position_with_a_bad_pile_is_refused(piles, message):
    with pytest.raises(SetupError, match=message):
        table(house(TWO), "R1", piles=piles)


def test_the_new_words_can_still_be_colours():
    words = "pile", "closed", "open", "really", "bluff", "face", "as", "itself"
    tests = "\n".join(f"  you may play a {n} card, if the top card is {n}" for n in words)
    text = (
        f'colours {", ".join(words)}\nrule "r"\n{tests}\n  you may play a card that is really card'
    )
    assert {card.colour for card in house(text).deck} == {*words, None}
