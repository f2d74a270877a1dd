"""Saves and pickles: what they keep, and what they refuse."""

import copy
import hashlib
import json
import pickle
import random
import subprocess
import sys

import pytest
from support.hosting import any_move, everything_about
from support.table import A, B, C, cards, hand, house, load, play, sizes, table

import unorules
from unorules import Game, SaveError
from unorules._play.saving.checkpoint import parts_of_a_state
from unorules._play.saving.pickling import fields


def resealed(data):
    """As the manual says to work out the checksum."""
    rest = {key: value for key, value in data.items() if key != "checksum"}
    canonical = json.dumps(rest, sort_keys=True, separators=(",", ":"))
    return json.dumps({**rest, "checksum": hashlib.sha256(canonical.encode()).hexdigest()})


def edited(game, *path, to):
    part = data = json.loads(game.to_json())
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = to
    return resealed(data)


def mid_stack():
    game = table("no-mercy", "R7 G1 G2 G3", "R+2 B1 B2", "W6 Y1 Y2")
    return play(game, "R7", "choose Ben", "draw")


def small():
    return play(table("h2o", "R1 W G2", "R2 B1 B2", draw="B3 B4", rest="out"), "R1", "R2")


def test_a_stack_goes_on_after_a_save():
    game = play(table("no-mercy", "R+2 G1 G2", "W6 B1 B2"), "R+2", "W6")
    back = Game.from_json(game.to_json())
    assert (back.step, back.owed, back.question.kind) == (2, 2, "colour")
    assert sizes(play(back, "blue", "take")) == [2, 2, 10]


def test_a_save_keeps_what_each_seat_knows_and_what_a_challenge_reads():
    game = play(
        table("classic seven-swap", "R7 G1 W4 R1", "B2 B3"), "R7", "choose Ben", "W4", "red"
    )
    back = Game.from_json(game.to_json())
    assert sorted(map(str, back.view(A).known[B])) == cards("G1 R1")
    assert sizes(play(back, "challenge")) == [2, 6, 2]


def test_a_save_keeps_names_ages_options_leavers_and_reports():
    rules = unorules.load("classic", "time-limit", options={"hand size": 3})
    game = Game(rules, ["Zoë", '李 "Li"', "<b>", "Di"], ages=[9, 41, 12, 70], seed=-(2**200))
    game.report("too slow", game.to_move)
    game.leave(C)
    back = Game.from_json(game.to_json())
    assert (back.rules, back.players, back.events()) == (rules, game.players, game.events())
    assert back.to_json() == game.to_json() and back.to_json().isascii()


def test_a_finished_match_is_saved_with_its_result():
    back = Game.from_json(
        play(table(unorules.load("classic", options={"winning score": 30}), "R1"), "R1").to_json()
    )
    assert (back.winner, back.rounds[0].points, back.legal_moves()) == (A, 34, ())


def test_a_save_plays_after_its_rule_files_are_edited_or_deleted(tmp_path):
    ours, part = tmp_path / "ours.uno", tmp_path / "part.uno"
    ours.write_text('house rules "Ours"\n  uses "part.uno"')
    part.write_text('rule "ones"\n  when you play a 1:\n    the next player draws 3 cards')
    saved = table(unorules.load("h2o", ours), "R1 G1 G2").to_json()
    part.write_text(part.read_text().replace("3", "9"))
    assert sizes(play(Game.from_json(saved), "R1"))[B] == 5
    part.unlink(), ours.unlink()
    assert sizes(play(Game.from_json(saved), "R1"))[B] == 5


def test_a_save_uses_its_own_copy_of_a_bundled_file():
    data = json.loads(table("h2o", "R+2 G1 G2").to_json())
    for source in data["rules"]["sources"]:
        source["text"] = source["text"].replace("owes 2 cards", "owes 3 cards")
    assert sizes(play(Game.from_json(resealed(data)), "R+2"))[B] == 5


@pytest.mark.parametrize(
    "again",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text, parse_int=float)),
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True, ensure_ascii=False),
    ],
)
def test_a_save_survives_being_stored_in_another_layout(again):
    assert Game.from_json(again(small().to_json())).to_json() == small().to_json()


def test_if_the_moves_disagree_with_the_checkpoint_only_history_fails():
    game = table("h2o", "R1 R2 G2", "R3 B1 B2", "R4 Y1 Y2")
    for other_move in ("play red 2", "play blue 9"):
        text = edited(play(game.copy(), "R1", "R3"), "moves", 0, 1, to=other_move)
        back = play(Game.from_json(text), "R4")
        assert hand(back, A) == cards("R2 G2") and back.rewind(2).to_move == C
        assert list(map(str, back.view(A).events(since=2))) == ["Cy plays red 4."]
        assert pickle.loads(pickle.dumps(back.view(A))) == back.view(A)
        assert Game.from_json(back.to_json()).hands == back.hands
        for history in (back.events, back.view(A).events, lambda back=back: back.rewind(1)):
            with pytest.raises(SaveError, match="can go on, but its history can't be rebuilt"):
                history()


def test_a_save_cut_short_anywhere_is_refused():
    text = small().to_json().rstrip()
    for length in range(0, len(text), 61):
        with pytest.raises(SaveError, match=r"cut short|empty"):
            Game.from_json(text[:length])


def test_a_changed_character_is_refused():
    text, rng = small().to_json(), random.Random(0)
    for at in rng.sample([n for n, letter in enumerate(text) if letter.isalnum()], 200):
        with pytest.raises(SaveError):
            Game.from_json(text[:at] + ("2" if text[at] == "1" else "1") + text[at + 1 :])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (None, "not NoneType"),
        ({}, "not dict"),
        ("[]", "not a saved game"),
        ('{"version": 1}', "not a saved game"),
        (b"\xff\xfe\x00", "not JSON"),
        pytest.param("[" * 200_000, "not JSON", id="deep"),
        pytest.param(b" " * 50_000_001, "larger than 50 MB", id="large"),
        ('{"format": "unorules save", "version": "1"}', "no version number"),
        ('{"format": "unorules save", "version": 3}', "version 3.*Upgrade unorules"),
    ],
)
def test_what_is_no_save_of_ours_is_refused_with_the_cause(text, words):
    with pytest.raises(SaveError, match=words):
        Game.from_json(text)


STATE = "checkpoint", "state"


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ((*STATE, "hands", 0, 0), "red 11", '"checkpoint.state.hands" is not a card'),
        ((*STATE, "hands", 0), ["red 0"] * 3, "cards that the deck does not"),
        ((*STATE, "draw"), [], "cards are missing"),
        ((*STATE, "turn"), 3, "not a number from 0 to 2"),
        ((*STATE, "active"), [A, C], "player who is out"),
        ((*STATE, "seen"), [[A, [[B, ["Wild Draw 10"] * 4]]]], "card that is not there"),
        (("checkpoint", "step"), 9, "not at one of its moves"),
        (("checkpoint",), None, "checkpoint is not the last"),
        (("players",), ["Ann", "Ann", "Cy"], "Two players"),
        (("rules", "roots"), ["/etc/passwd"], "lacks one of its rule files"),
        (("rules", "sources", 0, "text"), 'game "x"\n  uses "../x.uno"', "can't be loaded"),
        (("rules", "sources", 0, "text"), "#" * 1_000_001, "larger than the limit"),
        (("rules", "roots"), ["no-mercy.uno"] * 1001, "more than 1000 rule files"),
        (("rules", "options"), [["hand size", 10**6]], "from 1 to 20"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_save_that_makes_no_sense_is_refused_even_with_a_good_checksum(path, value, words):
    with pytest.raises(SaveError, match=words):
        Game.from_json(edited(mid_stack(), *path, to=value))


def paths(value, path=()):
    """Every key, and the first two items of every list."""
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(2, len(value))):
            yield from paths(value[key], (*path, key))


def test_any_value_anywhere_gives_a_save_error_or_a_game_that_plays():
    game = table(
        "no-mercy peek-deck", "R7 G1 G2", "Wild_Peek R+2 B2", "W6 Y1", rest="out", draw="R9 B1 B3"
    )
    play(game, "R7", "choose Ben", "draw", "R9", "W6", "red")
    rng, opened = random.Random(0), 0
    values = [None, True, -1, 0, 1, 2, 10**30, 1.5, "", "red 5", "\ud800\x1b", [], [0], [[]], {}]
    for path in list(paths(json.loads(game.to_json())))[1:]:
        if path[:2] == ("rules", "sources") and len(path) > 3:
            continue
        for value in rng.sample(values, 2):
            try:
                back = Game.from_json(edited(game, *path, to=value))
                opened += 1
                while back.step < game.step + 5 and not back.is_over:
                    back.view(back.to_move).sample(0)
                    any_move(back, rng)
                back.events()
            except SaveError as error:
                assert "\x1b" not in str(error)
    assert opened


def test_every_part_of_a_state_is_accounted_for():
    """A new field must be saved, and copied: by `State.tell` only if it is public."""
    s = Game(load("h2o"), 2, seed=0)._state
    worked_out = {"program", "ages", "around", "stage", "closing", "legal", "lacks", "step"}
    worked_out |= {"last_round", "playing", "against"}
    under_other_names = {"zones", "known", "values", "pile", "parked", "guises"}
    only_in_a_move = {"question", "answer", "frames", "busy", "kept", "answering", "settled"}
    only_in_a_move |= {"dry", "budget", "fuel", "depth", "origin", "ending", "ending_for"}
    only_in_a_move |= {"arriving", "trying"}
    saved = {*parts_of_a_state(s.program, 2)[0], "marks"}
    assert set(fields(s)) == saved | worked_out | under_other_names | only_in_a_move


def test_a_long_game_is_pickled_copied_and_saved():
    rules = house('rule "idle"\n  action "hum" at any time:\n    nothing happens')
    game = Game(rules, 2, seed=1)
    hum = next(move for move in game.legal_moves() if move.kind == "hum")
    for _ in range(3_000):
        game.apply(hum if game.step % 50 else game.default_move())
        if game.question:
            game.apply(game.default_move())
    backs = pickle.loads(pickle.dumps(game)), copy.deepcopy(game), Game.from_json(game.to_json())
    assert all(everything_about(back) == everything_about(game) for back in backs)
    assert backs[0].events()[-1] == game.events()[-1]
    assert pickle.loads(pickle.dumps(game.view(A))) == game.view(A)


def test_a_pickle_made_at_a_question_opens_in_another_process():
    game = play(table("h2o seven-swap", "R7 G1 G2", "B1 B2 B3"), "R7")
    script = (
        "import pickle, sys; game, view = pickle.load(sys.stdin.buffer);"
        "assert game.view(0) == view; game.apply('choose Ben'); print(*game.hands[0])"
    )
    sent = pickle.dumps((game, game.view(A)))
    run = subprocess.run([sys.executable, "-c", script], input=sent, capture_output=True)
    assert run.stdout.decode().strip() == "blue 1 blue 2 blue 3", run.stderr


@pytest.mark.parametrize(
    "duration",
    [
        *("until the turn ends", "until the round ends", "until the match ends", "for 4 turns"),
        *('until the next play or "draw"', "until your next turn starts"),
        "until your next turn ends",
    ],
)
def test_a_mark_lasts_as_long_in_a_restored_game(duration):
    text = 'rule "m"\n  action "nod" at any time, if you have not used "nod" this round:\n'
    game = play(table(house(f'{text}    mark you "seen" {duration}'), "R1 R2 G1 G2"), "nod")
    back = Game.from_json(game.to_json())
    assert back.view(B).marks["seen"] == (A,)
    for _ in range(8):
        assert back.view(A) == game.view(A)
        back.apply(game.default_move())
        game.apply(game.default_move())
