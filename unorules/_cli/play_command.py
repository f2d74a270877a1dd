"""`unorules play`"""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType

import click

from unorules._cli.arguments import as_argument, as_text, load_and_warn, set_option
from unorules._diagnostics import printable
from unorules._play.game import Game
from unorules._terminal import saves
from unorules._terminal.commands import Quit
from unorules._terminal.match import Match
from unorules._terminal.narration import title_of
from unorules._terminal.screen import Screen
from unorules._terminal.seats import names_for
from unorules._terminal.session import Session

_USUAL_PACE = 0.6
_SLOWEST_PACE = 60
_ENDINGS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]
_FILE = click.Path(dir_okay=False, path_type=Path)


def _ages(ctx: click.Context, param: click.Parameter, given: str | None) -> list[int] | None:
    return None if given is None else [click.INT(age, param, ctx) for age in given.split(",")]


@click.command("play")
@click.argument("names", metavar="RULES...", nargs=-1)
@click.option(
    "--players",
    metavar="WHO",
    help="People's names and bots (random, greedy, search) in seat order, as in Ann,Ben,greedy. "
    "A number is you, and bots to make it up.  [default: 4]",
)
@click.option("--ages", metavar="AGES", callback=_ages, help="In seat order, as in 9,41,12.")
@set_option
@click.option("--seed", type=int, metavar="N", help="The same seed deals the same cards.")
@click.option("--save", type=_FILE, help="Keep the game in this new file as it goes.")
@click.option("--resume", type=_FILE, help="Go on with a saved game, in place of RULES.")
@click.option(
    "--pace",
    type=float,
    metavar="SECONDS",
    help=f"The wait before a bot's move.  [default: {_USUAL_PACE} in a terminal]",
)
def command(
    names: tuple[str, ...],
    players: str | None,
    ages: list[int] | None,
    options: dict[str, str],
    seed: int | None,
    save: Path | None,
    resume: Path | None,
    pace: float | None,
) -> None:
    """Play a game in the terminal, or watch bots play one.

    RULES is a game, then any house rules. A game with people in it is saved after every move, so
    stop at any time with Ctrl-C.
    """
    if pace is not None and not 0 <= pace <= _SLOWEST_PACE:
        raise click.BadParameter(f"it is from 0 to {_SLOWEST_PACE} seconds", param_hint="--pace")
    if resume and (names or options or (players, ages, seed) != (None, None, None)):
        raise click.UsageError("A saved game has its own rules, players and seed.")
    if save and os.path.lexists(save) and not saves.is_same(save, resume):
        raise click.UsageError(printable(f"{save} is already there. --resume goes on with it."))
    if resume:
        game = saves.read(resume)
    elif names:
        rules = load_and_warn(names, options)
        game = Game(rules, names_for(players and as_text(players), rules), seed=seed, ages=ages)
    else:
        raise click.UsageError('Name a game, as in "unorules play classic", or use --resume.')

    match, screen = Match(game), Screen()
    has_people = bool(match.people)
    kept = saves.Saves(save or resume, always=has_people)
    if save:
        kept.save(game)
    if pace is None:
        pace = _USUAL_PACE if screen.is_live else 0
    session = Session(match, screen, kept, pace)
    try:
        with _on_endings(signal.default_int_handler), suppress(Quit, EOFError, KeyboardInterrupt):
            screen.say(title_of(game), "bold")
            if has_people:
                screen.prepare_to_ask()
                screen.say("Type ? for help.", "dim")
                if not (resume or ages) and game.rules._checked.rules.reads_ages():
                    screen.say(
                        "These rules go by age. Without --ages, the order of play decides.", "dim"
                    )
            session.play()
    finally:
        if match.game.is_over:
            kept.discard_if_unasked()
        # Saved before anything is printed: the terminal may be gone.
        if kept.path or (has_people and not match.game.is_over):
            with _on_endings(signal.SIG_IGN):
                path = as_argument(kept.rescue(match.game))
            session.stage.hide()
            screen.gap()
            screen.say("Saved. To tell it again:" if match.game.is_over else "Saved. To go on:")
            click.echo(f"  unorules {'replay' if match.game.is_over else 'play --resume'} {path}")


@contextmanager
def _on_endings(handler: Callable[[int, FrameType | None], object] | int) -> Iterator[None]:
    """Handle Ctrl-C, `kill` and a closed window alike."""
    before = {number: signal.signal(number, handler) for number in _ENDINGS}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)
