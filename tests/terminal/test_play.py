import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len
from support.hosting import GAMES
from support.keyboard import ALONE, alone, posix_only, resume, run, said, saved
from support.table import A, B, C, house, many, table

import unorules
from unorules._terminal.screen import Screen

WIPE = "<wipe>"


@pytest.fixture
def marked_wipes(monkeypatch):
    monkeypatch.setattr(Screen, "wipe", lambda screen: print(WIPE))


class TestBotsAlone:
    @pytest.mark.parametrize("name", GAMES)
    def test_narrate_a_match_and_leave_no_file(self, name):
        output = run("play", name, "one-round", "--players", "greedy,random", "--seed", "1")
        assert re.search(r"(Greedy|Random)Bot wins the match", output)
        assert not os.listdir()

    def test_give_the_scores_after_every_round(self):
        output = run("play", "h2o", "--players", "random,random", "--seed", "1")
        assert output.count("Rounds won:") + 1 == output.count("wins the round") >= 3
        assert re.search(r"Rounds won: RandomBot( 2)? \(1\)   RandomBot( 2)? \(0\)\n", output)
        assert re.fullmatch(r"  1\. RandomBot( 2)?: 3 wins", output.splitlines()[-2])

    def test_play_the_same_for_the_same_seed(self):
        call = "play", "no-mercy-tournament", "--players", "greedy,random", "--seed", "4"
        assert run(*call) == run(*call)


class TestMoves:
    @pytest.mark.parametrize("typed", ["2", "play red 2", "RED 2", "r2"])
    def test_are_numbered_or_typed(self, typed):
        output, _ = resume(alone("h2o", "R1 R2 G9"), typed)
        assert "1) [red 1]  2) [red 2]" in output
        assert "Ann plays red 2. (2 left)" in output

    @pytest.mark.parametrize("typed", ["uno wild blue", "w b uno", "Wild, blue UNO!"])
    def test_may_have_a_call_and_a_colour_on_the_same_line(self, typed):
        output, _ = resume(alone("h2o", "W G9"), typed)
        assert 'Ann uses "uno". Ann plays Wild. Ann calls blue.' in said(output)

    @pytest.mark.parametrize("typed", ["", "d", "1"])
    def test_an_only_move_needs_little_typing(self, typed):
        assert "Ann draws blue 1." in resume(alone("h2o", "G8 G9", draw="B1"), typed)[0]

    def test_a_wrong_one_is_answered_with_why(self):
        game = alone("h2o", "R1 R2 G9")
        output, after = resume(game, "g9")
        assert game.why("play green 9") in said(output)
        assert after.step == 0

    @pytest.mark.parametrize(
        "typed",
        ["0", "3", "9" * 5000, "²", "frog", "play", "choose", ",", "/", "", "\x1b[31m", "uno uno"],
        ids=lambda typed: ascii(typed[:8]),
    )
    def test_nonsense_changes_nothing(self, typed):
        output, after = resume(alone("h2o", "R1 R2 G9"), typed, f"why {typed}", f"report {typed}")
        assert output.count("Ann> ") == 4
        assert after.step == 0

    @pytest.mark.parametrize("typed", [["r1", "g1"], ["r1, g1"]])
    def test_another_card_is_asked_for_only_while_there_is_one(self, typed):
        output, _ = resume(alone("h2o multi-same", "R1 G1 B8 B9", "G2 Y3 Y4"), *typed)
        assert "Ann plays green 1" in output and "RandomBot plays green 2" in output

    def test_a_number_is_its_own_answer(self):
        rules = house("""
            rule "how many"
              when you play a 1:
                you choose a number from 2 to 4
                you draw as many cards as the chosen number
        """)
        assert "Ann chooses 2." in resume(alone(rules, "R1 G8 G9"), "r1", "2")[0]

    def test_a_rules_own_action_comes_before_a_command_of_its_name(self):
        output, _ = resume(alone("classic ask-for-help", "G8 G9"), "/help", "help")
        assert output.index("Take back the last move") < output.index('Ann uses "help"')

    def test_a_rule_that_breaks_costs_only_that_move(self):
        rules = house("""
            rule "endless"
              when you play a 9:
                repeat until you hold 50 cards:
                  nothing happens
        """)
        output, _ = resume(alone(rules, "R1 R9 G2"), "r9", "r1")
        assert "ours.uno:" in output and "Ann plays red 1" in output


class TestOutOfTurn:
    def against_two_bots(self, *hands, **more):
        return table("h2o jump-in", *hands, players=[*ALONE, "RandomBot 2"], **more)

    def test_a_person_may_jump_in_before_any_bot_moves(self):
        game = self.against_two_bots("R1 G8 G9", "R1 B1 B2", "R2 Y3 Y4", to_move=B)
        output, _ = resume(game, "1")
        assert "RandomBot plays red 1" in output and "Ann jumps in with red 1" in output

    def test_enter_lets_the_chance_go(self):
        game = self.against_two_bots("R1 G8 G9", "R1 B1 B2", "R2 Y3 Y4", to_move=B)
        output, _ = resume(game, "")
        assert "RandomBot 2 plays red 2" in output and "jumps in" not in output

    def test_a_bot_catches_a_missed_call(self):
        assert 'RandomBot uses "catch" on Ann' in resume(alone("h2o", "R1 G9"), "r1")[0]

    def test_a_person_catches_another_who_keeps_the_turn(self):
        game = table("h2o", "RSkip G9", seats=2)
        output, after = resume(game, "", "red skip", "ben catch ann")
        assert 'type "Ben catch Ann"' in output
        assert len(after.hands[A]) == 3

    def test_the_host_gets_a_pause_in_which_to_report(self):
        game = alone("h2o slap", "R6 G8 G9", "R1 B1 B2")
        output, _ = resume(game, "r6", "report", "report slowest randombot")
        assert output.index('reports "slowest" for RandomBot') < output.index("RandomBot plays")


@pytest.mark.usefixtures("marked_wipes")
class TestSharingAScreen:
    def test_no_two_hands_are_on_one_screen_and_none_is_left_there(self):
        game = table("h2o", "R1 G2 G3", "Y2 Y3", "R4 B2 B3", draw="B7")
        output, _ = resume(game, "", "r1", "", "draw", "", "", "r4")
        screens = output.split(WIPE)
        secrets = {"green 2": "Ann", "yellow 2": "Ben", "blue 7": "Ben", "blue 2": "Cy"}
        for card, owner in secrets.items():
            showing = [screen for screen in screens if card in screen]
            assert showing and all(set(re.findall(r"(?m)^(\w+)> ", s)) == {owner} for s in showing)
        assert not any(card in screens[-1] for card in secrets)

    def test_a_pause_does_not_tell_who_can_jump_in(self):
        def shown(hand):
            players = ["Ann", "RandomBot", "Cy"]
            game = table("h2o jump-in", "G8 G9", "R1 B1 B2", hand, to_move=B, players=players)
            return resume(game, "", "cy g7")[0]

        assert shown("R5 Y1") == shown("Y2 G1")

    def test_someone_can_look_at_their_hand_and_jump_in(self):
        game = table("h2o jump-in", "G8 G9", "B1 B2", "R5 Y1 Y2")
        output, after = resume(game, "Cy", "1")
        assert "Cy jumps in with red 5" in output
        assert len(after.hands[C]) == 2

    def test_a_secret_answer_is_not_told_to_the_next_to_choose(self):
        game = table("h2o point-taken", "Wild_Point_Taken G8 G9")
        output, _ = resume(game, "", "1", "red", "Cy", "", "")
        bens = next(screen for screen in output.split(WIPE) if "Ben> " in screen)
        assert "Ann chooses in secret" in bens and "Ann chooses Cy" not in bens

    def test_undo_hides_the_hand_of_whoever_asked_for_it(self):
        output, after = resume(table("h2o", "R1 G2 G3", "Y2 Y3"), "", "r1", "", "undo")
        assert after.step == 0
        assert "yellow 2" not in output.split("Ben> undo")[1]
        assert "Pass the screen to Ann" in output.split(WIPE)[-1]


class TestCommands:
    def test_undo_takes_back_a_play_with_its_answer_and_the_bots_reply(self):
        game = alone("h2o", "W R1 G8 G9")
        _, after = resume(game, "wild", "blue", "undo")
        assert (after.step, after.hands) == (0, game.hands)

    def test_undo_reaches_back_before_a_restart(self):
        _, game = resume(alone("h2o", "R1 R2 G8 G9", "R3 B1 B2"), "r1")
        output, after = resume(game, "undo", "undo")
        assert (game.step, after.step) == (2, 0)
        assert "nothing to undo" in output

    def test_undo_takes_back_what_the_host_reported_of_a_bot(self):
        game = alone("h2o slap", "R6 G8 G9", "R1 B1 B2")
        _, after = resume(game, "r6", "report slowest randombot", "undo")
        assert (after.step, len(after.hands[B])) == (1, 3)

    def test_a_hint_is_a_good_move(self):
        assert "Try: [red Skip]" in resume(alone("h2o", "RSkip R1 RSkip", "B1"), "hint")[0]

    def test_leaving_needs_a_yes(self):
        assert not resume(alone("h2o", "R1 G9"), "leave", "no")[1].is_over
        assert resume(alone("h2o", "R1 G9"), "leave", "yes")[1].winner == B

    def test_a_latecomer_is_seated_and_the_screen_is_then_shared(self, marked_wipes):
        start = alone("classic join-any-time", "R1 G8 G9")
        output, game = resume(start, "join", "join Ann", "join Gran", "join random", "r1")
        assert 'Say who, as in "join Di".' in output
        assert game.players == ("Ann", "RandomBot", "Gran", "RandomBot 2")
        assert "Gran is dealt 7 cards." in output
        assert "Enter shows" in output.partition(WIPE)[2]
        assert "Gran>" not in output

    @pytest.mark.parametrize(("more", "is_told"), [((), True), (("--ages", "9,40"), False)])
    def test_rules_that_go_by_age_ask_for_ages(self, more, is_told):
        output = run("play", "no-mercy-tournament", "--players", "2", *more, typed=["quit"])
        assert ("These rules go by age." in output) == is_told

    def test_quit_reads_no_further(self):
        assert resume(alone("h2o", "R1 G8 G9"), "quit", "r1")[1].step == 0


class TestLooks:
    def on_a_terminal(self, **environment):
        import pty

        Path("game.json").write_text(table("h2o", "R1 G8 G9").to_json())
        ours, theirs = pty.openpty()
        call = [sys.executable, "-m", "unorules", "play", "--resume", "game.json"]
        settings = {**os.environ, "TERM": "xterm-256color", **environment}
        with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=theirs, env=settings) as process:
            os.close(theirs)
            process.stdin.write(b"\n\xff\nquit\n")
            process.stdin.close()
            shown = b""
            with pytest.raises(OSError):
                while True:
                    shown += os.read(ours, 4096) or os.read(-1, 1)
        os.close(ours)
        assert process.returncode == 0
        return shown.decode()

    @posix_only
    def test_cards_are_coloured_and_a_hand_is_wiped_from_the_scrollback(self):
        shown = self.on_a_terminal()
        assert re.search(r"\x1b\[[\d;]*48;[\d;]+m red 1 ", shown)
        assert "green 8" not in shown.rpartition("\x1b[3J")[2]

    @posix_only
    def test_no_color_is_respected(self):
        shown = self.on_a_terminal(NO_COLOR="1")
        assert "[red 1]" in shown and not re.search(r"\x1b\[[\d;]*m", shown)

    @pytest.mark.parametrize("width", [24, 40])
    def test_a_narrow_terminal_is_not_overrun(self, width, monkeypatch):
        monkeypatch.setenv("COLUMNS", str(width))
        game = table(
            "no-mercy", "R7 Roulette " + many(15), seats=2, players=["安" * 8, "RandomBot"]
        )
        output, _ = resume(game, "?", "y1", "r7", "1", "scores")
        lines = [line for line in output.splitlines() if "--resume" not in line]
        assert max(map(cell_len, lines)) <= width
        assert "[Wild Colour Roulette]" in output or width < 30

    def test_markup_in_names_stays_text(self):
        rules = house('card "[red]Ha[/] :smile:": 1 wild\n  announce "[/bold]"\n')
        game = unorules.Game.from_position(
            rules,
            hands=[["[red]Ha[/] :smile:", "blue 1", "blue 2"], ["green 1"]],
            discard=["red 5"],
            players=["[/b]Ann", "RandomBot"],
        )
        for output in (resume(game, "1")[0], run("replay", "game.json")):
            assert "[/b]Ann plays [red]Ha[/] :smile:. [/bold]" in output

    def test_escape_codes_in_a_files_name_are_not_obeyed(self):
        rules = unorules.loads(
            'house rules "Ours"\nrule "no ones"\n  you may not play a 1\n',
            on="h2o",
            name="\x1b[2J.uno",
        )
        output, _ = resume(alone(rules, "R1 R2 G9"), "r1", "save \x1b[2J.json")
        assert "[2J.uno" in output and "\x1b" not in output


class TestTheCall:
    @pytest.mark.parametrize(
        ("arguments", "players"),
        [
            (["h2o"], ("Player", "GreedyBot", "GreedyBot 2", "GreedyBot 3")),
            (["h2o", "--players", "2"], ("Player", "GreedyBot")),
            (
                ["h2o", "--players", "Mary Jo, search,RandomBot"],
                ("Mary Jo", "SearchBot", "RandomBot"),
            ),
        ],
    )
    def test_seats(self, arguments, players):
        run("play", *arguments, "--seed", "2", "--save", "game.json")
        assert saved().players == players

    def test_ages_and_options_reach_the_game(self):
        table_of_three = "--players", "Ann,Ben,Cy", "--ages", "30,40,9", "--set", "hand size=3"
        run("play", "no-mercy-tournament", *table_of_three, "--save", "game.json")
        assert (saved().to_move, len(saved().hands[A])) == (C, 3)

    @pytest.mark.parametrize(
        "arguments",
        [
            [],
            ["h2o", "--players", "1"],
            ["h2o", "--players", "999999999"],
            ["h2o", "--players", "Ann,,Ben"],
            ["h2o", "--players", "Ann,ann"],
            ["h2o", "--players", "Ann,\x1b[2J"],
            ["h2o", "--ages", "x"],
            ["h2o", "--pace", "nan"],
            ["h2o", "--resume", "game.json"],
        ],
    )
    def test_a_wrong_one_has_status_2_and_writes_nothing(self, arguments):
        assert "\x1b" not in run("play", *arguments, status=2)
        assert not os.listdir()


class TestReplay:
    @pytest.fixture(autouse=True)
    def a_short_game(self):
        game = table("h2o", "R1 G8 G9", "Y2 Y3", draw="B7")
        game.apply("play red 1")
        game.apply("draw")
        Path("game.json").write_text(game.to_json())

    def test_numbers_the_moves_and_shows_every_card(self):
        output = run("replay", "game.json")
        assert "   1  Ann plays red 1.\n   2  Ben draws blue 7.\n" in output
        assert "The game waits for Cy." in output

    def test_can_tell_only_what_one_player_saw(self):
        output = run("replay", "game.json", "--as", "ann")
        assert "Ben draws 1 card." in output and "blue 7" not in output
        assert "Ann, Ben, Cy" in run("replay", "game.json", "--as", "Di", status=2)

    def test_can_cite_the_rules(self):
        assert re.search(
            r"Ben draws blue 7. \(drawing, base.uno:\d+\)", run("replay", "game.json", "--cite")
        )

    def test_tells_a_finished_match_to_its_end(self):
        live = run("play", "h2o", "--players", "random,greedy", "--save", "done.json")
        winner = saved("done.json").players[saved("done.json").winner]
        for output in (live, run("replay", "done.json")):
            assert f"{winner} wins the match." in output
