"""Making the moves of an example, and judging its expectations, one line at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import takewhile

from attrs import evolve, frozen

from unorules._authoring import by_hand
from unorules._authoring.actual_state import ActualState, listed, with_names
from unorules._authoring.position import Position, card_named, miswritten, refuse_if_commas_lack
from unorules._check.names import Names
from unorules._check.sentences import Sentences
from unorules._combine.layers import RuleFile
from unorules._diagnostics import Diagnostic
from unorules._errors import IllegalMove, NotationError, RuleError, RuleFault, SetupError
from unorules._play import inside
from unorules._play.game import Game
from unorules._play.telling.events import Event
from unorules._syntax import tree as t


@frozen
class Objection:
    """Why a line did not go as written. For an expectation, `part` is what is false in it."""

    reason: str
    part: t.Node | None = None
    is_a_fault_of_the_rules: bool = False


@frozen
class Result:
    """One line as it went. `lacking` has the cards of a refused move that its player had not."""

    step: t.Step
    before: Game
    after: Game
    objection: Objection | None
    lacking: tuple[str, ...]

    @property
    def stops(self) -> bool:
        """Whether the game could not go on. It can after a false expectation."""
        return self.objection is not None and self.objection.part is None

    @cached_property
    def happened(self) -> list[Event]:
        """What the line set off, short of the next round's deal."""
        return self._events(Game.events)

    @cached_property
    def seen(self) -> list[Event]:
        """The same, as a spectator saw it."""
        return self._events(lambda game, step: game.view(None).events(step))

    @property
    def is_a_move(self) -> bool:
        return self.after.step > self.before.step

    @property
    def next_to_move(self) -> int | None:
        """Nobody, once the round is over."""
        return None if len(self.after.rounds) > len(self.before.rounds) else self.after.to_move

    def outcome(self, each_event: Callable[[Event], Hashable] = str) -> Hashable:
        """Equal for two tries if the table could not tell them apart at this line."""
        events = tuple(map(each_event, self.seen))
        return self.objection is None, events, self.next_to_move if self.is_a_move else None

    def _events(self, since: Callable[[Game, int], Sequence[Event]]) -> list[Event]:
        step = self.before.step
        events = since(self.after, step) if self.is_a_move else ()
        dealing = 0 if step else len(since(self.before, 0))  # It shares step 0 with the first move.
        return list(takewhile(lambda event: event.kind != "round", events[dealing:]))


class Steps:
    """The lines that follow a position. Names of marks are read as if they stood in `file`."""

    def __init__(self, position: Position, lines: Iterable[t.Step], file: RuleFile) -> None:
        self.position, self.lines, self._file = position, list(lines), file
        self._seat = position.seat
        position.expect_newcomers(self.lines)
        self._people_in = cache(self._checked_for_people)

    def taken(self, game: Game) -> Iterator[Result]:
        """Up to the first that stops the game. A line that is badly written is a `RuleError`."""
        for step in self.lines:
            if isinstance(step, t.Deed) and step.verb == "draws":  # See `retelling`.
                step = (
                    t.Deed(step.who, "takes", at=step.at)
                    if game.owed
                    else evolve(step, verb="uses")
                )
            before, game = game, game.copy()
            lacking: list[str] = []
            try:
                with inside.faults_of(inside.state(game)):
                    objection = self._take(game, step, lacking)
            except NotationError as error:
                for face in (node for node in step.walk() if isinstance(node, t.Face)):
                    refuse_if_commas_lack(game.rules, face)
                raise miswritten(str(error), step) from None
            except (IllegalMove, SetupError, RuleFault) as error:
                reason = with_names(str(error), game.players)
                objection = Objection(reason, None, isinstance(error, RuleFault))
            result = Result(step, before, game, objection, tuple(lacking))
            yield result
            if result.stops:
                return

    def move(self, deed: t.Deed) -> str:
        """As `Game.apply` or `Game.report` takes it."""
        verb = {"plays": "play", "chooses": "choose", "takes": "take"}.get(deed.verb)
        target = f"seat {self._seat(deed.target)}" if deed.target else None
        words = ", ".join(face.text for face in deed.faces)
        if deed.name:
            words = f"{words} on {deed.name.text}" if words else deed.name.text
        if deed.claimed:
            words += f" as {deed.claimed.text}"
        return " ".join(filter(None, (verb, words, target)))

    def cards_in(self, deed: t.Deed) -> list[str]:
        """The cards that a move names. An answer may be something else."""
        if deed.verb in ("plays", "chooses"):
            faces = (t.Face(None, deed.name),) if deed.name and not deed.faces else deed.faces
            with suppress(RuleError):
                return [str(card_named(self.position.rules, face)) for face in faces]
        return []

    def _take(self, game: Game, step: t.Step, lacking: list[str]) -> Objection | None:
        match step:
            case t.Deed():
                self._do(game, step, lacking)
            case t.ByHand(statement):
                statement = by_hand.meant(statement, list(map(t.name_key, game.players)))
                by_hand.change(game, statement, self._people_in(statement))
            case t.ExpectMove(deed, allowed):
                try:
                    self._do(game.copy(), deed, lacking)
                except IllegalMove as refusal:
                    return Objection(f"it is refused. {refusal}", step) if allowed else None
                return None if allowed else Objection("it is allowed", step)
            case t.ExpectHand():
                return self._of_a_hand(game, step)
            case t.ExpectStatus():
                return self._of_a_status(game, step)
            case t.Expect(condition):
                actual = ActualState(game, self._people_in(condition))
                if not actual.holds(condition):
                    part = actual.false_part(condition)
                    return Objection(actual.describe(part), step if part is condition else part)
        return None

    def _do(self, game: Game, deed: t.Deed, lacking: list[str]) -> None:
        seat = self._seat(deed.who)
        if deed.verb == "leaves":
            game.leave(seat)
        elif deed.verb == "joins":
            game.join(deed.who.text)
        elif deed.verb == "reports":
            game.report(self.move(deed), seat)
        else:
            try:
                game.apply(self.move(deed), seat=seat)
            except IllegalMove:
                held = Counter(map(str, game.hands[seat]))
                lacking += (Counter(self.cards_in(deed)) - held).elements()
                raise

    def _of_a_hand(self, game: Game, step: t.ExpectHand) -> Objection | None:
        seat, viewer = self._seat(step.who), step.viewer
        hands = game.view(self._seat(viewer)).known if viewer else game.hands
        found = sorted(map(str, hands[seat]))
        if found == sorted(str(card_named(game.rules, face)) for face in step.faces):
            return None
        actual = f"{viewer.text} sees" if viewer else f"{step.who.text} holds"
        return Objection(f"{actual} {listed(found)}", step)

    def _of_a_status(self, game: Game, step: t.ExpectStatus) -> Objection | None:
        latest = game.rounds[-1].winner if game.rounds else None
        seats = {
            "is asked": (game.question.seat,) if game.question else (),
            "won the round": next((team for team in game.teams if latest in team), ()),
            "won the match": game.winners,
        }[step.status]
        if self._seat(step.who) in seats:
            return None
        actual = " and ".join(game.players[seat] for seat in seats) or "nobody"
        return Objection(f"{actual} {step.status}", step)

    def _checked_for_people(self, line: t.Node) -> dict[str, int]:
        """The line is checked, and the seat found for each name in it."""
        checked = self.position.rules._checked
        faults: list[Diagnostic] = []
        names = Names(checked.rules, checked.deck, checked.fitter, faults)
        if isinstance(line, t.Mark):
            names.mark(line.mark, line.who is None, self._file)
        Sentences(names, self._file, ["drawn card"]).each([line])
        if faults:
            raise RuleError(faults)
        return {n.name.key: self._seat(n.name) for n in line.walk() if isinstance(n, t.Person)}
