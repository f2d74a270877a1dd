"""Seeded play-testing, within a budget of moves so that every run finds the same."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from attrs import Factory, define, evolve

from unorules._authoring.coverage import Coverage
from unorules._authoring.failures import Failure, failure_of
from unorules._authoring.invariants import check_table
from unorules._authoring.lookout import Lookout
from unorules._authoring.news import News
from unorules._authoring.script import Act, Script, strain
from unorules._authoring.starts import dealt, tight
from unorules._authoring.tester import Tester
from unorules._authoring.time_outs import never_ending
from unorules._errors import SetupError
from unorules._play import inside
from unorules._play.game import Game
from unorules._play.meter import Meter
from unorules._play.rules import Rules

# In moves
MOVES = 20_000
LONG_ROUND = 2_000
STILL_MOVES = 300
_LAST_CHANCE = 12_000
_LONG_MATCH = 5_000
_MOVES_FROM_A_POSITION = 40
_MOST_ON_POSITIONS_AT_ONCE = 200
_COST_OF_A_DEAL = 10
_LEAST_STRAIN_ALLOWED = 15_000
_MOST_SPENT_ON_LOOPS = 3_000
_SHARE_OF_TIME_OUTS = 8
# In rounds or games
_TRIES = 3
_MOST_BLOCKED = 20
_MANY_ROUNDS = 100
_MOST_UNFINISHED = 2
_MOST_FAILURES = 12
# Of the work allowed. The rest is for showing what was found.
_PERCENT_FOR_PLAY = 80


@define
class Table:
    """One set of rules at one number of players, and how its rounds ended.

    `ends` counts `won`, `blocked`, `long` (given up) and `still` (no card was moving any more).
    """

    rules: Rules
    players: int
    ends: Counter[str] = Factory(Counter)
    latest: dict[str, Game] = Factory(dict)
    refusal: str | None = None

    @property
    def patience(self) -> int:
        """Some games are only long, so the last try before giving up is a much longer one."""
        is_last = not self.ends["won"] and self.ends["long"] == _TRIES - 1
        return _LAST_CHANCE if is_last else LONG_ROUND

    @property
    def is_hopeless(self) -> bool:
        ends = self.ends
        given_up = ends["long"] + ends["still"]
        return not ends["won"] and (given_up >= _TRIES or ends["blocked"] >= _MOST_BLOCKED)


class PlayTest:
    """Even past the budget, each game has a match played out, and a round won with the fewest and
    the most players. The first game has one won with every number between as well. Further games
    end with the budget, or when half of the work allowed is done."""

    def __init__(
        self, tested: Sequence[Rules], coverage: Coverage, lookout: Lookout, seed: int
    ) -> None:
        self.tables = [Table(rules, players) for rules in tested for players in rules.players]
        self.failures: dict[Failure, Failure] = {}
        self.unfinished: list[Game] = []
        self.deserted: Game | None = None
        self.played: dict[Rules, None] = {}
        self.moves = self.rounds = self._spent = self._failed = self._looped = 0
        self._tested, self._coverage, self._lookout = tested, coverage, lookout
        self._random, self._strain_left = Random(seed), _LEAST_STRAIN_ALLOWED

    @property
    def was_cut_short(self) -> bool:
        """Whether the moves were so much work that it gave up."""
        return self._strain_left < 0

    def run(self, budget: int, whole: Meter, tell: Callable[[int, int], object]) -> None:
        """After each game, tells how much of the budget is spent."""
        self._strain_left = max(self._strain_left, budget)
        with whole.share(whole.left * _PERCENT_FOR_PLAY // 100) as meter:
            for spent in self._games(budget, meter):
                tell(min(spent, budget), budget)
            if not (self._has_seen_enough() or self.failures or self._is_hopeless()):
                moves = min(budget, self._spent) // _SHARE_OF_TIME_OUTS
                self.deserted = never_ending(self._tested, self._seed(), moves)
        if meter.has_run_out:
            self._strain_left = -1

    def _is_hopeless(self) -> bool:
        return any(table.is_hopeless for table in self.tables)

    def _games(self, budget: int, meter: Meter) -> Iterator[int]:
        enough = meter.left // 2
        for play in self._first_games():
            play()
            yield self._spent
            if self._has_seen_enough():
                return
        for play in self._further_games():
            if self._spent >= budget or meter.left < enough or self._has_seen_enough():
                return
            play()
            yield self._spent

    def _has_seen_enough(self) -> bool:
        return (
            self.was_cut_short
            or self._failed >= _MOST_FAILURES
            or self._looped >= _MOST_SPENT_ON_LOOPS
        )

    def _first_games(self) -> Iterator[Callable[[], None]]:
        for rules in self._tested:
            tables = [table for table in self.tables if table.rules is rules]
            for table in tables if rules is self._tested[0] else (tables[0], tables[-1]):
                while not (table.ends["won"] or table.refusal or table.is_hopeless):
                    yield partial(self._round, table)
                if table.is_hopeless:
                    return
            if tables[0].ends["won"] and len(self.unfinished) < _MOST_UNFINISHED:
                yield partial(self._match, tables[0])

    def _further_games(self) -> Iterator[Callable[[], None]]:
        """Positions get about as many moves as deals, being the quick way to what is rare."""
        tables = [table for table in self.tables if not table.refusal]
        if self._is_hopeless():
            return
        while tables:
            for table in self._random.sample(tables, len(tables)):
                before = self._spent
                yield partial(self._round, table)
                if table.is_hopeless:
                    return
                until = self._spent + min(self._spent - before, _MOST_ON_POSITIONS_AT_ONCE)
                while self._spent < until:
                    yield partial(self._position, table)

    def _round(self, table: Table) -> None:
        script = dealt(table.rules, table.players, self._seed())
        try:
            end, game = self._play(script, table.patience, 1)
        except SetupError as refusal:
            table.refusal = str(refusal)
            return
        if game:
            if game.rounds:
                end = "blocked" if game.rounds[0].winner is None else "won"
            table.ends[end] += 1
            table.latest[end] = game

    def _match(self, table: Table) -> None:
        script = dealt(table.rules, table.players, self._seed())
        end, game = self._play(script, _LONG_MATCH, _MANY_ROUNDS)
        if game and not game.is_over and end != "still":
            self.unfinished.append(game)

    def _position(self, table: Table) -> None:
        script = tight(table.rules, table.players, self._seed(), self._random.randint)
        try:
            self._play(script, _MOVES_FROM_A_POSITION, 1)
        except SetupError:
            return

    def _play(self, script: Script, most: int, rounds: int) -> tuple[str, Game | None]:
        acts, news = list[Act](), News()
        self.played[script.rules] = None
        try:
            game = script.start()
            if self._coverage.is_waiting or self._lookout.wanted(script):
                news.listen_to(game)
            end = self._play_on(game, script, acts, news, most, rounds)
        except SetupError:
            raise
        except Exception as error:
            self._note(failure_of(error, evolve(script, acts=tuple(acts))))
            return "failed", None
        finally:
            self.moves += len(acts)
            self._spent += len(acts) + _COST_OF_A_DEAL
        self.rounds += len(inside.state(game).results)
        self._coverage.read(game.rules, news.by_move.values())
        self._lookout.read(evolve(script, acts=tuple(acts)), news.by_move)
        return end, None if self.was_cut_short else game

    def _play_on(
        self, game: Game, script: Script, acts: list[Act], news: News, most: int, rounds: int
    ) -> str:
        playing, hands, still = -1, None, 0
        while True:
            self._strain_left -= strain(game)
            news.gather(len(acts))
            check_table(game)
            s = inside.state(game)
            if game.is_over or len(s.results) >= rounds:
                return "ended"
            if self.was_cut_short or len(acts) >= most or still >= STILL_MOVES:
                break
            if playing != len(s.results):
                playing = len(s.results)
                tester = Tester(script.seed + playing, leaving=script.layout is not None)
            if s.hands == hands:
                still += 1
            else:
                hands, still = [hand[:] for hand in s.hands], 0
            self._coverage.look(game)
            acts.append(tester.act(game))
            self._lookout.look(game, script, acts)
            acts[-1].make(game, is_listed=True)
        return "still" if still >= STILL_MOVES else "long"

    def _note(self, failure: Failure) -> None:
        self._spent += failure.cost
        if failure.script.layout is None:
            self._failed, self._looped = self._failed + 1, self._looped + failure.cost
        known = self.failures.setdefault(failure, failure)
        self.failures[failure] = min(known, failure, key=_promise)

    def _seed(self) -> int:
        return self._random.randrange(1, 10_000)


def _promise(failure: Failure) -> tuple[int, ...]:
    """Of games with one fault the best is dealt, and short, but has a move to cut down to."""
    script = failure.script
    return script.layout is not None, not script.acts, len(script.acts)
