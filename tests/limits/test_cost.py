"""What a file can make a call do, and a game keep. Work is counted in operations or lines."""

import gc
import json
import pickle
import sys
import threading
import tracemalloc
from contextlib import suppress

import pytest
from limits import costly

import unorules
from unorules import Game, RuleFault, SaveError, _limits
from unorules._authoring.script import Script, layout_of
from unorules._engine import journal
from unorules._play import inside
from unorules._play.deducing import round_replay
from unorules._play.meter import metered

BUDGET = 12_000
LINES_AN_OPERATION = 25
FOR_EVER = "repeat until the round number is 0"
HEAVY = 'rule "r"\n  when a turn starts:\n    repeat {} times:\n      announce "{}"\n'
AGAIN = 'rule "r"\n  action "again" on your turn:\n'


def rules_of(text, **limits):
    on = None if text.startswith("game") else "classic"
    return unorules.loads(text, on=on).with_limits(**limits)


def lines_run(call, *arguments):
    """In the library, whether or not the call is refused."""
    count = 0

    def trace(frame, event, _):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        with suppress(unorules.UnoError):
            call(*arguments)
    finally:
        sys.settrace(before)
    return count


def play(game, moves, move=None):
    for _ in range(moves):
        game.apply(game.legal_moves()[-1] if move is None else move)
    return game


@pytest.mark.skipif(unorules.COMPILED, reason="compiled lines can't be counted")
@pytest.mark.parametrize("opening", ["big hands", "a known pile", "a known hand"])
def test_no_line_does_much_more_work_than_it_is_charged_for(opening):
    blocks = [*costly.STATEMENTS]
    blocks += (costly.under(f"if {n}:", "nothing happens") for n in costly.CONDITIONS)
    blocks = [block.replace("#", "1") for block in blocks]
    actions = (
        costly.under(f'action "a{n}" on your turn:', costly.under(f"{FOR_EVER}:", block))
        for n, block in enumerate(blocks)
    )
    text = costly.table("copies", opening, "h2o") + costly.under('rule "r"', *actions)
    game = Game(unorules.loads(text), 2, seed=1)
    for n, block in enumerate(blocks):
        trial = game.copy()
        s = inside.state(trial)
        s.budget = BUDGET
        lines = lines_run(trial.apply, next(m for m in s.legal if m.kind == f"a{n}"))
        assert lines < LINES_AN_OPERATION * max(BUDGET, BUDGET - s.fuel), block
        assert s.fuel > -_limits.OPERATIONS, block


class TestLowerLimits:
    def test_a_move(self):
        with pytest.raises(RuleFault, match="more than 5,000 operations"):
            Game(rules_of(HEAVY.format(1000, "a"), move=5_000), 2, seed=1)

    def test_a_match_stops_and_stays_as_it_was(self):
        game = Game(rules_of(AGAIN + "    nothing happens", match=50_000), 2, seed=1)
        with pytest.raises(RuleFault, match="the match has taken more than 50,000 operations"):
            play(game, 50_000 // _limits.KEEPING_A_MOVE + 1, "again")
        saved = game.to_json()
        with pytest.raises(RuleFault):
            game.apply(game.default_move())
        assert game.step > 50 and game.to_json() == saved

    def test_saving_after_every_move_does_not_lift_the_limit_on_a_match(self):
        game = Game(rules_of(AGAIN + "    nothing happens", match=4_000), 2, seed=1)
        with pytest.raises(RuleFault, match="the match has taken"):
            for _ in range(4_000 // _limits.KEEPING_A_MOVE + 1):
                game = Game.from_json(play(game, 1, "again").to_json())

    @pytest.mark.skipif(unorules.COMPILED, reason="compiled lines can't be counted")
    def test_the_limit_on_a_match_holds_for_deducing(self):
        game = Game(unorules.load("h2o").with_limits(match=100_000), 4, seed=1)
        for _ in range(20):
            game.apply(game.default_move())
        assert lines_run(lambda: game.view(0).sample(1, deduce=True)) < 200_000

    def test_the_limit_on_a_match_holds_for_a_what_if(self):
        text = "playing with Ann, Ben\nthe top card is red 5\nAnn has 4 cards\nAnn draws"
        with pytest.raises(unorules.RuleError, match="what-if takes more than 3,000 operations"):
            unorules.what_if(unorules.load("h2o").with_limits(match=3_000), text)

    def test_they_go_wherever_the_rules_go_and_are_never_raised(self):
        low = unorules.load("classic").with_limits(move=5_000)
        kept = Game.from_json(Game(low, 2).to_json()).rules, pickle.loads(pickle.dumps(low))
        assert kept == (low, low) and low != unorules.load("classic")
        with pytest.raises(RuleFault, match="5,000"):
            Game(unorules.loads(HEAVY.format(1000, "a"), on=low).with_limits(move=10**9), 2, seed=1)

    @pytest.mark.parametrize("limit", [0, -1, 1.5, "9", True])
    def test_a_limit_is_a_whole_number(self, limit):
        with pytest.raises(unorules.SetupError, match="whole number"):
            unorules.load("classic").with_limits(match=limit)


class TestWhatAGameKeeps:
    """Each is held to its share of 200 MB for a whole match."""

    MATCH = 1_000_000

    @pytest.mark.parametrize(
        "text",
        [
            AGAIN + "    nothing happens",
            costly.table("plain", "marks") + AGAIN + "    nothing happens",
            costly.table("copies", "big hands") + AGAIN + "    the round ends with no winner",
        ],
        ids=["moves", "marks", "rounds"],
    )
    def test_is_in_step_with_the_limit_on_a_match(self, text):
        rules = rules_of(text, match=self.MATCH)
        game = Game(rules, rules.players[-1], seed=2)
        tracemalloc.start()
        try:
            with pytest.raises(RuleFault, match="the match has taken"):
                play(game, self.MATCH)
            gc.collect()
            kept = tracemalloc.get_traced_memory()[0]
        finally:
            tracemalloc.stop()
        assert kept < 200e6 * self.MATCH / _limits.MATCH_OPERATIONS

    def test_the_draws_of_one_turn(self):
        body = "    you draw 1500 cards\n    move your hand onto the draw pile\n    you draw 1 card"
        game = Game(rules_of(costly.DECKS["copies"] + AGAIN + body), 2, seed=2)
        with pytest.raises(RuleFault, match="20,000 cards were drawn in one turn"):
            play(game, 14, "again")

    def test_questions_that_set_off_questions(self):
        body = '    you choose 1 or 2\n    reverse the direction\n    announce "a"\n'
        text = f"{AGAIN}    reverse the direction\n  when the direction changes:\n{body}"
        game = play(Game(rules_of(text, move=10_000), 2, seed=2), 1, "again")
        with pytest.raises(RuleFault, match="10,000 operations"):
            play(game, 200)


class TestCallsThatGoThroughManyMoves:
    @pytest.fixture
    def game(self, monkeypatch):
        """Ten moves, each of tens of thousands of operations."""
        monkeypatch.setattr(_limits, "CALL_OPERATIONS", 200_000)
        body = '    repeat 2400 times:\n      announce "a"'
        return play(Game(rules_of(AGAIN + body), 2, seed=2), 10, "again")

    def test_events_are_refused_at_once_but_can_be_had_in_parts(self, game):
        with pytest.raises(RuleFault, match="10 moves may take 260,000 operations in one call"):
            game.events()
        assert lines_run(game.events) < 1_000
        assert len(game.events(9)) == len(game.rewind(4).events(3)) == 2401

    def test_a_restored_game_goes_on_without_its_history(self, game):
        restored = Game.from_json(game.to_json())
        with pytest.raises(SaveError, match=r"can go on.*operations in one call"):
            restored.rewind(0)
        assert len(play(restored, 1, "again").events(10)) == 2401

    def test_a_view_is_pickled_without_it(self, game):
        assert pickle.loads(pickle.dumps(game.view(0))) == game.view(0)

    def test_a_batch(self, game):
        with pytest.raises(RuleFault, match="operations in one call"):
            game.apply(*["again"] * 10)
        assert game.step == 10


@pytest.mark.skipif(unorules.COMPILED, reason="compiled lines can't be counted")
class TestALongRound:
    """The work of a call does not depend on how many moves came before."""

    def lines_at(self, steps, call, asked_before):
        game = Game(rules_of(AGAIN + "    nothing happens"), 2, seed=2)
        for step in steps:
            play(game, step - 5 - game.step, "again")
            journal.begin_chapter(inside.state(game))
            play(game, 4, "again")
            if asked_before:
                call(game)
            play(game, 1, "again")
            yield lines_run(call, game)

    @pytest.mark.parametrize(
        "call",
        [
            lambda game: game.view(0).key(),
            lambda game: game.events(game.step - 1),
            lambda game: game.view(0).sample(1),
            lambda game: game.rewind(game.step - 1),
        ],
        ids=["key", "events", "sample", "rewind"],
    )
    def test_for_a_host_that_keeps_up(self, call):
        early, late = self.lines_at((100, 1_100), call, asked_before=True)
        assert late < 1.2 * early

    def test_for_deducing_at_any_time(self, monkeypatch):
        monkeypatch.setattr(round_replay, "DEDUCED_MOVES", 2)
        early, late = self.lines_at((10, 100), lambda n: n.view(0).sample(1, deduce=True), False)
        assert late < 1.2 * early


@pytest.mark.parametrize(
    "line", [f'announce "{"a" * 5000}"', "shuffle the hands of every player"], ids=["said", "cards"]
)
def test_the_text_of_events(line):
    times = 2_900 if "announce" in line else 20
    body = f"    repeat {times} times:\n      {line}"
    game = Game(rules_of(costly.table("long names", "big hands") + AGAIN + body), 4, seed=2)
    with pytest.raises(RuleFault, match=r"more than 15,0..,... letters"):
        play(game, 2, "again").events()


def test_a_save_too_large_to_read_is_not_written():
    text = costly.table("long names", "big hands") + AGAIN + "    the round ends with no winner"
    with pytest.raises(SaveError, match="larger than 50 MB"):
        play(Game(rules_of(text), 30, seed=2), 10).to_json()


def test_many_numbers_can_be_chosen_but_not_listed(monkeypatch):
    monkeypatch.setattr(_limits, "LISTED_NUMBERS", 10_000)
    lines = "".join(f"    you choose a number from {n}000 to {n}999\n" for n in range(1, 12))
    game = play(Game(rules_of(AGAIN + lines), 2, seed=2), 1, "again")
    assert lines_run(game.why, "choose 11999") < 30_000
    assert play(game, 1, "choose 1500").step == 2
    with pytest.raises(unorules.RuleError, match="10,000 different numbers") as refusal:
        game.rules.moves(2)
    assert refusal.value.diagnostics[0].line == 13


class TestNesting:
    @pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16"])
    def test_a_deep_save_never_reaches_the_parser(self, encoding, monkeypatch):
        monkeypatch.setattr(json, "loads", None)
        text = '["]]]\\"]", ' * 101
        with pytest.raises(SaveError, match="nested more than 100 deep"):
            Game.from_json(text.encode(encoding) if encoding else text)

    def test_brackets_in_a_name_are_not_nesting(self):
        game = Game(rules_of('uses "jump-in"  # ' + "[" * 200), ['"' + "[" * 99, "\\"], seed=1)
        assert Game.from_json(game.to_json()).players == game.players

    @pytest.mark.parametrize("depth", [0, 12])
    @pytest.mark.parametrize(
        ("heading", "line"),
        [
            ("when you draw a card", "you draw 1 card"),
            ("when your hand changes", "you swap hands with the next player"),
            ("effect of a card", "this card takes effect"),
            ("when you put down a card", "you play the top card of the draw pile"),
            ("when you take a penalty", "you owe 1 card\nyou take the penalty"),
        ],
    )
    def test_rules_that_set_each_other_off_fit_on_a_small_stack(self, heading, line, depth):
        """In the compiled build, the failure would be a crash."""
        for _ in range(depth):
            line = costly.under("for each player:", line)
        start = "you owe 1 card\nyou take the penalty\nyou play the top card of the draw pile"
        parts = costly.under(f"{heading}:", line), costly.under("when a turn starts:", start)
        rules, faults = rules_of(costly.under('rule "r"', *parts)), []

        def deal():
            with pytest.raises(RuleFault, match="deep") as fault:
                Game(rules, 2, seed=2)
            faults.append(fault)

        on_a_small_stack(deal)
        assert faults

    def test_a_long_history_is_freed_on_a_small_stack(self):
        games = [Game(unorules.load("classic"), 2, seed=1)]
        for _ in range(5_000):
            journal.begin_chapter(inside.state(games[0]))
        on_a_small_stack(lambda: (games.clear(), gc.collect()))
        assert not games


def on_a_small_stack(call):
    before = threading.stack_size(512 * 1024)
    try:
        thread = threading.Thread(target=call)
        thread.start()
    finally:
        threading.stack_size(before)
    thread.join()


class TestCallsThatPlayManyGames:
    """Each move is within its limit, and the call as a whole is not."""

    RULE = AGAIN + '    repeat 2400 times:\n      announce "a"\n'
    STEPS = 'playing "h2o" with Ann, Ben\nthe top card is red 5\nAnn holds red 1, red 2\n'

    @pytest.fixture(autouse=True)
    def low_limits(self, monkeypatch):
        monkeypatch.setattr(_limits, "EXAMPLE_OPERATIONS", 400_000)
        monkeypatch.setattr(_limits, "RULEBOOK_OPERATIONS", 400_000)
        monkeypatch.setattr(_limits, "EXAMPLE_OPERATIONS_A_BYTE", 0)

    def with_examples(self, count, moves):
        steps = self.STEPS + 'Ann uses "again"\n' * moves
        examples = (costly.under(f'example "number {n}"', steps) for n in range(count))
        return unorules.loads(self.RULE + "".join(examples), on="h2o")

    def test_a_what_if(self):
        with pytest.raises(unorules.RuleError, match=r"this what-if takes more than .* operations"):
            unorules.what_if(self.with_examples(0, 0), self.STEPS + 'Ann uses "again"\n' * 20)

    def test_the_examples_of_a_check(self):
        report = unorules.check(self.with_examples(20, 2), moves=0)
        assert "from here on none was run" in str(report) and 0 < report.examples <= 8

    def test_the_examples_of_a_rulebook(self):
        book = unorules.rulebook(self.with_examples(6, 6)).to_markdown()
        assert "Number 0" in book and "Number 3" not in book

    def test_all_that_a_check_does_comes_from_one_budget(self):
        loops = (f"  when you play a {n}:\n    {FOR_EVER}:\n      nothing happens\n" for n in "12")
        rules = rules_of('rule "r"\n' + "".join(loops), move=10_000, match=120_000)
        with metered(10**9) as meter:
            report = unorules.check(rules)
        faults = [each for each in report.diagnostics if each.kind == "loop"]
        assert len(faults) == 2 and all(each.example for each in faults)
        assert 10**9 - meter.left < 2 * 120_000

    @pytest.mark.skipif(unorules.COMPILED, reason="compiled lines can't be counted")
    def test_watching_for_lines_that_never_act(self):
        bans = (f"you may not play a 7, if your score is -{n}" for n in range(1, 9))
        text = costly.table("piles and few cards", "nothing") + costly.under('rule "r"', *bans)
        assert lines_run(unorules.check, rules_of(text, match=10**5)) < LINES_AN_OPERATION * 10**5

    def test_positions_of_cards_with_long_names(self):
        rules = rules_of(costly.table("long names", "nothing"))
        game = Game(rules, 2, seed=1)
        tracemalloc.start()
        try:
            for _ in range(2):
                Script(rules, 2, 1, layout=layout_of(game)).start()
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
        assert peak < 1800 * 3000 / 4  # A copy of the name for each card would be 5 MB.

    def test_play_testing(self, monkeypatch):
        monkeypatch.setattr(_limits, "CHECK_OPERATIONS_A_MOVE", 5)
        monkeypatch.setattr(_limits, "EXAMPLE_OPERATIONS", 50_000)
        report = unorules.check(unorules.loads("players 2 to 9", on="h2o"), moves=20_000)
        assert [each.kind for each in report.diagnostics] == ["slow"] and report.moves < 2_000
