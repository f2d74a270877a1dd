"""What a seat knows, remembers, and can't know."""

import copy
import json
import pickle
import random

import pytest
from support.hosting import any_move
from support.table import NAMES, A, B, C, D, cards, dealt, house, load, names, pile, play, table

import unorules


def known(game, viewer):
    return [sorted(names(hand)) for hand in game.view(viewer).known]


def test_a_view_has_the_seats_hand_and_what_lies_open():
    game = table("no-mercy-tournament", "R+2 G1 G2", "B2 B3", "Y1", top="R5 B5")
    view = play(game, "R+2").view(B)
    assert (view.seat, names(view.hand), view.hand_sizes) == (B, pile("B2 B3"), (2, 2, 1))
    assert (view.to_move, view.step, view.colour, view.direction) == (B, 1, "red", 1)
    assert (view.owed, view.active, view.scores) == (2, (A, B, C), (0, 0, 0))
    assert (str(view.top), names(view.discard_pile)) == ("red Draw 2", pile("R+2 R5 B5"))
    assert (view.draw_pile_size, view.aside_size) == (168 - 8, 0)
    assert names(view.legal_moves) == ["take"]
    assert (view.players, view.rules) == (("Ann", "Ben", "Cy"), game.rules)


@pytest.mark.parametrize("kept", [lambda view: view, lambda view: pickle.loads(pickle.dumps(view))])
def test_polling_with_the_last_view_tells_each_event_once(kept):
    game = unorules.Game(load("classic"), 3, seed=1)
    last = kept(game.view(A))
    told = list(last.events())
    for _ in range(4):
        assert game.view(A).events(since=last) == ()
        game.apply(game.default_move())
        game = unorules.Game.from_json(game.to_json())
        view = kept(game.view(A))
        told, last = [*told, *view.events(since=last)], view
    assert tuple(told) == game.view(A).events()
    with pytest.raises(unorules.SetupError, match="same seat"):
        last.events(since=game.view(B))


def test_a_view_shows_who_sits_where():
    game = table("classic change-seats", "Wild_Musical_Chairs G1 G2", seats=4)
    assert game.view(None).seating == (A, B, C, D)
    play(game, "Wild_Musical_Chairs", "red", "choose Cy")
    assert game.seating == game.view(None).seating == (C, B, A, D)


def test_a_views_json_has_every_member_under_its_own_name():
    members = {name for name in dir(unorules.View) if not name.startswith("_")}
    keys = set(table("h2o", "R1").view(A).to_dict())
    assert members ^ keys == {"events", "key", "sample", "to_dict", "hand_backs"}


def test_an_event_names_a_pile_and_a_counter_as_a_view_does():
    text = """
        counter "Ones Played"
        rule "counting"
          when you play a 1:
            add 1 to "Ones Played"
    """
    game = play(table(house(text), "R1 G1 G2"), "R1")
    game.leave(C)
    view = game.view(None)
    told = {event.kind: event.to_dict() for event in view.events()}
    assert view.counters[told["counter"]["counter"]] == told["counter"]["value"] == 1
    assert (told["transfer"]["source"], told["transfer"]["target"]) == (C, "aside")


def test_a_spectator_has_no_hand_and_no_moves():
    view = table("h2o", "R1 G1").view(None)
    assert (view.seat, view.hand, view.legal_moves, view.known) == (None, (), (), ((), (), ()))


@pytest.mark.parametrize("seat", [-1, 3, "Ann", 1.0, True])
def test_there_is_no_view_for_a_seat_that_is_not_there(seat):
    with pytest.raises(unorules.SetupError):
        table("h2o", "R1 G1").view(seat)


def test_a_view_stays_as_it_was_and_cannot_be_changed():
    game = table("h2o", "R1 G1 G2")
    view, before = game.view(A), game.view(A).to_dict()
    play(game, "R1")
    assert view.to_dict() == before and view.events() == () and view != game.view(A)
    assert copy.deepcopy(view) == view
    for name in ("hand", "step", "colour", "anything"):
        with pytest.raises(AttributeError):
            setattr(view, name, None)


def test_every_view_says_the_colour_that_was_called():
    game = play(table("h2o", "W G1 G2"), "W", "blue")
    assert [game.view(seat).colour for seat in (A, B, C, None)] == ["blue"] * 4


def test_only_the_seat_asked_sees_the_choices():
    game = play(table("classic multi-same", "R1 G1 G2"), "R1")
    assert names(game.view(A).question.choices) == ["choose green 1", "choose done"]
    for seat in (B, None):
        question = game.view(seat).question
        assert (question.seat, question.kind, question.choices) == (A, "card", ())
        assert str(question) == str(game.question)


def test_a_move_out_of_turn_is_in_the_view_of_the_seat_that_has_it():
    game = table("h2o jump-in", "G1 G2", "B1 B2", "R5 Y1 Y2")
    assert [names(game.view(seat).legal_moves) for seat in (B, C)] == [[], ["play red 5"]]


def test_both_players_remember_the_hands_that_a_7_swapped():
    game = play(table("no-mercy", "R7 G1 G2", "R2 B2 B3", "Y1 Y2"), "R7", "choose Ben")
    assert known(game, A) == known(game, B) == [cards("R2 B2 B3"), cards("G1 G2"), []]
    assert known(game, C) == [[], [], cards("Y1 Y2")]


def test_a_card_that_is_played_is_no_longer_known_and_one_drawn_is_not_known():
    game = table("no-mercy", "R7 R1 G1 G2", "B2 B3", "Y3 Y2", draw="B9 R9")
    play(game, "R7", "choose Ben", "R1")
    assert known(game, A)[B] == cards("G1 G2")
    assert known(play(game, "draw"), A)[C] == []


def test_what_is_known_of_a_hand_follows_it_round_the_table():
    game = play(table("no-mercy", "R0 G1 G2", "B2 B3", "Y1 Y2", "B8 B9"), "R0")
    assert known(game, A) == [cards("B8 B9"), cards("G1 G2"), [], []]
    game = play(table("no-mercy", "R0 R0 G1 G2", "B2 B3", "Y1 Y2", "B8 B9"), "R0", "R0")
    assert known(game, A) == [cards("Y1 Y2"), cards("B8 B9"), cards("G1 G2"), []]


def test_only_the_challenger_sees_the_hand():
    game = play(table("classic", "W4 G1 G2", top="W", colour="green"), "W4", "red", "challenge")
    assert known(game, B)[A] == cards("G1 G2") and len(game.hands[A]) == 6
    assert known(game, C)[A] == known(game, None)[A] == []
    shown = [
        next(event for event in game.view(seat).events() if event.kind == "show") for seat in (B, C)
    ]
    assert list(map(str, shown)) == [
        "Ben sees green 1, green 2 from Ann's hand.",
        "Ben sees 2 cards from Ann's hand.",
    ]
    assert [event.to_dict()["cards"] for event in shown] == [pile("G1 G2"), None]


def test_everyone_remembers_what_roulette_turned_up():
    game = play(table("no-mercy", "Roulette G1 G2", draw="W6 R1 G3"), "Roulette", "green")
    assert known(game, C)[B] == known(game, None)[B] == cards("W6 R1 G3")


def test_a_peek_at_the_pile_is_private_and_follows_the_card_into_a_hand():
    game = table("h2o peek-deck", "Wild_Peek G1 G2", "B2 B3", draw="Y1 Y2 Y3 Y4 Y6 Y7")
    play(game, "Wild_Peek", "red")
    assert names(game.view(A).known_draw_pile[:6]) == [*pile("Y1 Y2 Y3 Y4 Y6"), "None"]
    assert set(game.view(B).known_draw_pile) == {None}
    play(game, "draw")
    assert known(game, A)[B] == cards("Y1") and known(game, C)[B] == []
    assert names(game.view(A).sample(1).draw_pile[:4]) == pile("Y2 Y3 Y4 Y6")


def test_a_rejected_first_card_is_remembered_at_the_bottom():
    assert str(dealt("h2o", "W4 R5").view(None).known_draw_pile[-1]) == "Wild Draw 4"


def test_a_shuffle_makes_everyone_forget():
    text = 'rule "mix"\n  when you play a 1:\n    shuffle the hands of every player'
    rules = house(text, on="no-mercy")
    game = play(table(rules, "R7 R1 G1 G2", "B2 B3"), "R7", "choose Ben", "R1")
    assert known(game, A)[1:] == [[], []]


def test_a_card_passed_on_unseen_leaves_a_bystander_unsure():
    text = """
        rule "show"
          when you play a 1:
            show your hand to the previous player
            you choose 1 of your cards
            you pass the chosen card to the next player
    """
    game = play(table(house(text), "R1 G1 G2 G3"), "R1")
    assert known(game, C)[A] == cards("G1 G2 G3")
    play(game, "choose G2")
    assert known(game, C)[:2] == [[], []] and known(game, A)[B] == cards("G2")


def test_a_player_remembers_the_hand_that_they_left_behind():
    game = table("h2o", "R1 G1")
    game.leave(A)
    assert (sorted(names(game.view(A).known_aside)), game.view(B).known_aside) == (
        cards("R1 G1"),
        (),
    )


def test_in_flip_the_backs_of_other_hands_and_of_the_pile_are_seen():
    game = unorules.Game(load("flip"), 3, seed=4)
    view, backs = game.view(A), [sorted(str(card.back) for card in hand) for hand in game.hands]
    assert [sorted(names(each)) for each in view.backs] == [[], backs[B], backs[C]]
    assert view.draw_pile_backs[:2] == (game.draw_pile[0].back, None)
    assert all(card.back is None for card in view.backs[B]) and view.known[B] == ()
    sample = view.sample(1)
    assert [sorted(str(card.back) for card in hand) for hand in sample.hands] == backs
    assert sample.draw_pile[0].back == game.draw_pile[0].back


def test_after_a_flip_the_faces_that_were_on_show_are_known():
    game = play(table("flip", "RFlip G1 G2", top="R5 R1"), "RFlip")
    assert known(game, A) == [sorted(names(hand)) for hand in game.hands]


SECRETS = """
    counter "luck" for each player, in secret
    counter "plays"
    rule "memory"
      when you play a card:
        add 1 to "plays"
        add the number on this card to your "luck"
        mark you "seen"
      when you play a card, if you hold a wild card:
        mark you "armed" in secret
"""


def test_a_secret_mark_or_counter_is_known_only_to_its_holder():
    game = play(table(house(SECRETS), "R3 W G2"), "R3")
    assert dict(game.view(A).marks) == {"armed": (A,), "seen": (A,)}
    assert dict(game.view(B).marks) == {"seen": (A,)}
    assert dict(game.view(A).counters) == {"luck": (3, None, None), "plays": 1}
    assert dict(game.view(None).counters) == {"luck": (None, None, None), "plays": 1}
    assert "luck" in str(game.view(A).events()) and "luck" not in str(game.view(B).events())
    assert game.view(B) == play(table(house(SECRETS), "R3 G1 G2"), "R3").view(B)
    assert dict(game.view(B).sample(1).view(A).marks) == {"seen": (A,)}


def test_views_differ_where_public_state_that_affects_play_differs():
    called, silent = (table("h2o", "R1 G1") for _ in range(2))
    play(called, "uno")
    silent.leave(C)
    assert called.view(B) != silent.view(B)
    forgot = play(table("h2o", "R1 G1"), "R1").view(B)
    assert forgot != table("h2o", "G1", top="R1 R5", to_move=B).view(B)
    assert len({called.view(A), called.view(A), called.view(B)}) == 2


def test_everything_sent_to_a_seat_has_no_trace_of_another_hand_the_pile_or_the_seed():
    # Ann never parts with her Zebra, and the Yak lies deeper than anyone draws.
    text = 'card "Zebra": 1 wild\ncard "Yak": 1 wild\nrule "kept"\n  you may not play a "Zebra"'
    rules, seed, rng = house(text, on=("h2o", "one-round")), 987_654_321_987, random.Random(0)
    others = [card for card in names(rules.deck) if card not in ("Zebra", "Yak")]
    rng.shuffle(others)
    others.sort(key=lambda card: card == "red 5")
    hands = [["Zebra", *others[:6]], others[6:9], others[9:12]]
    position = {"hands": hands, "discard": others[-1:], "draw": [*others[12:-1], "Yak"]}
    game = unorules.Game.from_position(rules, **position, seed=seed)
    while True:
        view = game.view(B)
        news = view.events(game.step - 1)
        told = [view.to_dict(), [event.to_dict() for event in news]]
        refusals = [game.why(wanted, B) for wanted in ("draw", "catch seat 0", "play red 5")]
        sent = json.dumps([told, refusals, repr(view), repr(news), repr(view.question)])
        assert not any(secret in sent for secret in ("Zebra", "Yak", str(seed)))
        pickled = pickle.dumps(view)
        assert seed.to_bytes(5, "little") not in pickled
        assert pickled.count(b"Zebra") == pickle.dumps(rules).count(b"Zebra")
        if game.is_over:
            break
        any_move(game, rng)
    assert game.step > 10 and "Zebra" in names(game.hands[A]) and str(game.draw_pile[-1]) == "Yak"


def test_a_pickled_view_is_the_same_bytes_whatever_is_hidden_and_still_works():
    one = play(table("classic", "W4 G1 G2", seed=1), "W4")
    other = play(table("classic", "W4 Y1 R2", seed=2), "W4")
    assert pickle.dumps(one.view(B)) == pickle.dumps(other.view(B))
    view = one.view(B)
    back = pickle.loads(pickle.dumps(view))
    assert back == view and back.to_dict() == view.to_dict() and back.events() == view.events()
    assert back.sample(5).draw_pile == view.sample(5).draw_pile
    assert back.events(since=1) == ()


def test_a_secret_answer_stays_secret_until_all_are_revealed():
    games = [table("h2o point-taken", "Wild_Point_Taken G1 G2") for _ in range(2)]
    for game, vote in zip(games, ("Ben", "Cy"), strict=True):
        play(game, "Wild_Point_Taken", "red", f"choose {vote}")
    one, other = games
    assert one.view(B) == other.view(B) and one.view(A) != other.view(A)
    assert str(one.view(B).events()[-1]) == "Ann chooses in secret."
    assert str(one.view(A).events()[-1]) == "Ann chooses Ben."
    play(one, "choose Ann", "choose Ann")
    revealed = next(event for event in one.view(None).events() if event.kind == "answers")
    assert revealed.to_dict()["answers"] == [[A, ["seat 1"]], [B, ["seat 0"]], [C, ["seat 0"]]]


def test_whether_a_card_was_offered_is_secret_while_others_choose():
    one, other = (table("h2o ask-for-help", "G1 G2", seats=4) for _ in range(2))
    play(one, "help", "choose Y8")
    play(other, "help", "choose done")
    assert one.view(D) == other.view(D) and one.view(B) != other.view(B)


def test_the_dict_of_a_view_is_json():
    view = play(table("h2o", "W G1 G2", draw="B1", rest="out"), "W").view(A)
    told = json.loads(json.dumps(view.to_dict()))
    assert told.pop("question")["choices"] == told["legal_moves"]
    assert told == {
        "rules": "UNO H2O",
        "seat": A,
        "players": NAMES[:3],
        "teams": [[A], [B], [C]],
        "seating": [A, B, C],
        "round": 1,
        "dealer": 2,
        "step": 1,
        "to_move": A,
        "present": [A, B, C],
        "active": [A, B, C],
        "scores": [0, 0, 0],
        "hand": pile("G1 G2"),
        "hand_backs": [],
        "hand_sizes": [2, 2, 2],
        "legal_moves": ["choose red", "choose yellow", "choose green", "choose blue"],
        "top": "Wild",
        "colour": "red",
        "direction": 1,
        "owed": 0,
        "is_over": False,
        "winner": None,
        "winners": [],
        "discard_pile": pile("W R5"),
        "draw_pile_size": 1,
        "aside_size": 0,
        "marks": {},
        "remembered": {},
        "counters": {},
        "known": [pile("G1 G2"), [], []],
        "known_draw_pile": [None],
        "known_aside": [],
        "backs": [[], [], []],
        "draw_pile_backs": [None],
        "piles": [],
        "claims": [],
    }


def test_an_announcement_is_told_as_its_author_wrote_it():
    rules = house('rule "a"\n  when you play a 1:\n    announce "the end is nigh"')
    assert str(play(table(rules, "R1 G1 G2"), "R1").view(B).events()[-1]) == "the end is nigh"


def test_cards_dealt_and_drawn_are_told_only_to_their_holder():
    game = unorules.Game(load("classic"), NAMES[:3], seed=3)
    while not any(event.kind == "draw" for event in game.events()):
        game.apply(game.default_move())
    for seat in (A, B, C, None):
        got = [each for each in game.view(seat).events() if each.kind in ("deal", "draw")]
        assert len(got) > 3
        for event in got:
            assert (event.to_dict()["cards"] is not None) == (event.seat == seat)
            assert str(event).endswith(("card.", "cards.")) == (event.seat != seat)
