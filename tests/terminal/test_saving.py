import errno
import os
import signal
from pathlib import Path

import pytest
from support.keyboard import alone, posix_only, run, saved

from unorules._terminal.match import Match
from unorules._terminal.screen import Screen


class TestSaving:
    NEW = "play", "classic", "--players", "Ann,greedy", "--seed", "2"

    def test_the_end_of_input_saves_under_a_new_name(self):
        Path("unorules-game-1.json").write_text("mine")
        assert "unorules play --resume unorules-game-2.json" in run(*self.NEW, typed=["draw"])
        assert Path("unorules-game-1.json").read_text() == "mine"
        assert saved("unorules-game-2.json").step == 1

    def test_a_resumed_game_goes_on_as_if_it_had_never_stopped(self):
        run(*self.NEW, "--save", "whole.json", typed="1" * 12)
        run(*self.NEW, "--save", "halves.json", typed="1" * 6)
        run("play", "--resume", "halves.json", typed="1" * 6)
        assert saved("halves.json").events() == saved("whole.json").events()
        assert saved("whole.json").step > 12

    def test_another_file_is_never_written_over(self):
        Path("notes.txt").write_text("mine")
        assert "already there" in run(*self.NEW, "--save", "notes.txt", status=2)
        output = run(*self.NEW, typed=["save notes.txt", "save no/where.json", "save my game.json"])
        assert output.count("Not saved") == 2 and '--resume "my game.json"' in output
        assert Path("notes.txt").read_text() == "mine"

    def test_a_save_that_fails_leaves_the_old_one_and_finds_another_place(self, monkeypatch):
        os.mkdir("spare")
        monkeypatch.setattr("tempfile.mkdtemp", lambda prefix: "spare")
        Path("game.json").write_text(alone("h2o", "R1 G8 G9").to_json())
        replace = Path.replace

        def fail_here(draft, target):
            if target.name == "game.json":
                raise OSError(errno.ENOSPC, "No space left")
            return replace(draft, target)

        monkeypatch.setattr(Path, "replace", fail_here)
        assert "No space left" in run("play", "--resume", "game.json", typed=["r1"])
        assert saved().step == 0 and saved("spare/unorules-game-1.json").step > 0
        assert sorted(os.listdir()) == ["game.json", "spare"]

    @posix_only
    @pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP"])
    def test_a_signal_loses_nothing(self, ending, monkeypatch):
        typed = iter(["draw"])
        stop = getattr(signal, ending)
        monkeypatch.setattr(Screen, "ask", lambda *_: next(typed, "") or signal.raise_signal(stop))
        run(*self.NEW)
        assert saved("unorules-game-1.json").step == 1

    @pytest.mark.parametrize("command", [("play", "--resume"), ("replay",)])
    @pytest.mark.parametrize("content", [b"", b"{}", b"\xff\xfe", None])
    def test_a_bad_save_is_named_and_left_alone(self, command, content):
        if content is not None:
            Path("bad.json").write_bytes(content)
        assert "bad.json" in run(*command, "bad.json", status=1)
        assert [file.read_bytes() for file in Path().iterdir()] == [content] * (content is not None)


class TestAfterEveryMove:
    """On Windows a closed window sends no signal, so only what is on disk already is kept."""

    def test_a_game_with_people_is_on_disk_at_each_prompt(self, monkeypatch):
        typed, steps = iter(["draw", "quit"]), []

        def ask(*_):
            steps.append(saved("unorules-game-1.json").step)
            return next(typed)

        monkeypatch.setattr(Screen, "ask", ask)
        assert "Each move is saved in unorules-game-1.json." in run(*TestSaving.NEW)
        assert steps == [0, 1]

    def test_a_match_of_bots_is_never_a_move_behind(self, monkeypatch):
        behind, change = [], Match.change

        def watched(match, how):
            behind.append(match.game.step - saved().step)
            change(match, how)

        monkeypatch.setattr(Match, "change", watched)
        short = "h2o", "one-round", "--set", "hand size=2", "--seed", "1"
        run("play", *short, "--players", "greedy,random", "--save", "game.json")
        assert behind == [0] * saved().step and saved().is_over

    @pytest.mark.parametrize(
        ("first", "files"), [("", []), ("save", ["unorules-game-1.json"]), ("save a", ["a"])]
    )
    def test_a_finished_game_is_kept_only_if_someone_asked(self, first, files):
        assert "wins the match" in run(*TestSaving.NEW, typed=[first, "leave", "yes"])
        assert os.listdir() == files

    def test_a_folder_that_cannot_be_written_to_is_mentioned_once(self, monkeypatch):
        def refuse(path, data):
            raise OSError(errno.EACCES, "Permission denied", str(path))

        monkeypatch.setattr("unorules._terminal.saves.write_atomically", refuse)
        output = run(*TestSaving.NEW, typed=["draw", "leave", "yes"])
        assert output.count("Not saved") == 1 and "wins the match" in output
