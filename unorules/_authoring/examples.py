"""Running a file's `example` blocks as tests."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain

from attrs import evolve, frozen

from unorules._authoring import by_hand
from unorules._authoring.invariants import Broken, check_offers, check_table
from unorules._authoring.witness import Witness, circumstances, listed, with_names
from unorules._check.names import Names
from unorules._check.sentences import Sentences
from unorules._combine.layers import RuleFile, title_of
from unorules._combine.sources import Gatherer, Recipe
from unorules._diagnostics import Diagnostic, did_you_mean
from unorules._engine.state import Runaway
from unorules._errors import IllegalMove, NotationError, RuleError, UnoError
from unorules._play.game import Game
from unorules._play.rules import Rules, from_recipe
from unorules._syntax import tree as t

_FILLER = 3


@frozen
class Trial:
    """One example as it ran. `game` is where it got to, if it could be set up."""

    example: t.Example
    file: RuleFile
    game: Game | None
    failure: Diagnostic | None


class _Failed(Exception):
    """`in_play` is true if the game went otherwise, and false if the example is badly written."""

    def __init__(
        self, message: str, node: t.Node, hint: str | None = None, in_play: bool = False
    ) -> None:
        self.diagnostic, self.in_play = Diagnostic(message, node.at, hint), in_play


def examples_of(rules: Rules) -> list[tuple[t.Example, RuleFile]]:
    files = rules._checked.rules.files
    return [(example, file) for file in files for example in file.source.examples()]


def run_example(
    rules: Rules, example: t.Example, file: RuleFile, watch: Callable[[Game], object] | None = None
) -> Trial:
    """It is played with its own file, on the game that it names or else on that of `rules`.

    `watch` is shown the game at the start and after every move.
    """
    runner = _Runner(rules, example, file)
    try:
        runner.run(watch or (lambda game: None))
    except _Failed as failed:
        failure = failed.diagnostic
        if failed.in_play and runner.started:
            hint = "\n".join(filter(None, (failure.hint, *circumstances(runner.started))))
            failure = evolve(failure, hint=hint)
        return Trial(example, file, runner.started, failure)
    return Trial(example, file, runner.started, None)


def face_text(face: t.Face) -> str:
    return f"{face.colour.text} {face.symbol.text}" if face.colour else face.symbol.text


def _filler(rules: Rules, laid: list[str], colour: t.Name | None) -> list[str]:
    """Cards for players whose hands are not given: numbers first, the same side up as the rest."""
    deck = rules._checked.deck
    colours = {colour and deck.colours.get(colour.key), *(rules.card(n).colour for n in laid)}
    turned = not colours.isdisjoint(deck.colours_by_side[1])
    cards = (deck.cards[deck.turned[card] if turned else card] for card in deck.whole)
    spare = Counter(map(str, sorted(cards, key=lambda card: not card.symbol.isdigit())))
    spare.subtract(laid)
    return list(spare.elements())


class _Runner:
    def __init__(self, rules: Rules, example: t.Example, file: RuleFile) -> None:
        self.host, self.example, self.file = rules, example, file
        self.started: Game | None = None
        self.names: dict[str, str] = {}

    @property
    def game(self) -> Game:
        assert self.started is not None
        return self.started

    def run(self, watch: Callable[[Game], object]) -> None:
        steps = [step for step in self.example.body if not isinstance(step, t.Prose)]
        setting = [s for s in steps if isinstance(s, t.Playing | t.SetOption | t.Lay)]
        at: t.Node = self.example
        try:
            for step in steps[len(setting) :]:
                if isinstance(step, t.Playing | t.SetOption | t.Lay):
                    raise _Failed("the position is set before any move or expectation", step)
            self._set_up(setting)
            self._inspect(watch)
            for at in steps[len(setting) :]:
                self._step(at)
                if isinstance(at, t.Deed | t.ByHand):
                    self._inspect(watch)
        except RuleError as error:
            first = error.diagnostics[0]
            raise _Failed(
                first.message, t.Node(at=first._at) if first.file else at, first.hint
            ) from None
        except (UnoError, Runaway, Broken) as error:
            reason = with_names(str(error), list(self.names.values()))
            message = f'the example "{self.example.title.text}" stops: {reason}'
            raise _Failed(message, at, in_play=not isinstance(error, NotationError)) from None

    def _inspect(self, watch: Callable[[Game], object]) -> None:
        check_table(self.game)
        check_offers(self.game)
        watch(self.game)

    def _set_up(self, lines: list[t.Playing | t.SetOption | t.Lay]) -> None:
        playing = next((line for line in lines if isinstance(line, t.Playing)), None)
        if playing is None:
            raise _Failed("say who plays", self.example, 'Begin: playing "classic" with Ann, Ben')
        self.names = {name.key: name.text for name in playing.players}
        options = [(line.name.text, line.value) for line in lines if isinstance(line, t.SetOption)]
        rules = from_recipe(self._recipe(playing, options))
        lays = [line for line in lines if isinstance(line, t.Lay)]
        table = {lay.what: lay for lay in lays}
        players = [name.text for name in playing.players]
        seed = table["the seed"].number if "the seed" in table else 0
        aged = {self._seat(lay.who): lay.number or 0 for lay in lays if lay.what == "is aged"}
        ages = (
            [aged.get(seat, max(aged.values()) + 1) for seat in range(len(players))]
            if aged
            else None
        )
        if table.keys() <= {"the seed", "is aged"}:
            self.started = Game(rules, players, seed=seed, ages=ages)
            return

        def pile(what: str) -> list[str]:
            return self._cards(rules, (face for n in lays if n.what == what for face in n.faces))

        discard, draw = pile("the top card") + pile("the discard pile"), pile("the draw pile")
        if not discard:
            raise _Failed("say what lies on top", self.example, "Add: the top card is red 5")
        held: dict[int, list[str]] = {}
        for lay in (lay for lay in lays if lay.what == "holds"):
            held.setdefault(self._seat(lay.who), []).extend(self._cards(rules, lay.faces))
        colour = table["the colour"].colour if "the colour" in table else None
        filler = _filler(rules, [*discard, *draw, *chain(*held.values())], colour)
        self.started = Game.from_position(
            rules,
            hands=[held.get(n, filler[n * _FILLER :][:_FILLER]) for n in range(len(players))],
            discard=discard,
            draw=draw,
            to_move=self._seat(table["is to move"].who) if "is to move" in table else 0,
            colour=colour.text if colour else None,
            direction=-1 if "play runs anticlockwise" in table else 1,
            rest="out" if "the other cards sit out" in table else "draw",
            seed=seed,
            players=players,
            ages=ages,
        )

    def _recipe(self, playing: t.Playing, options: list[tuple[str, int | bool]]) -> Recipe:
        known = self.host._recipe
        gatherer = Gatherer(Recipe(known.sources))
        for name in playing.files:
            if own := next((f for f in self.host._checked.rules.files if f.answers_to(name)), None):
                gatherer.add_gathered(own.source.name)
            else:
                gatherer.add_named(name.text, files=False, at=name.at)
        recipe = gatherer.recipe(options)
        roots, own_name = list(recipe.roots), self.file.source.name
        first = next((s for s in recipe.sources if roots and s.name == roots[0]), None)
        if first is None or title_of(first).kind != "game":
            roots.insert(0, own_name if self.file.kind == "game" else known.roots[0])
        if self.file.kind != "game" and own_name not in roots:
            roots.append(own_name)
        return evolve(recipe, roots=tuple(roots))

    def _step(self, step: t.Node) -> None:
        game = self.game
        match step:
            case t.Deed():
                self._do(game, step)
            case t.ByHand(statement):
                statement = by_hand.meant(statement, self.names)
                by_hand.change(game._state, statement, self._people_in(statement))
            case t.ExpectMove(deed, allowed):
                try:
                    self._do(game.copy(), deed)
                except IllegalMove as refusal:
                    self._expect(not allowed, step, f"it is refused. {refusal}")
                else:
                    self._expect(allowed, step, "it is allowed")
            case t.ExpectHand(who, faces, viewer):
                seat, s = self._seat(who), game._state
                cards = (
                    s.seen.get(seat, {}).get(self._seat(viewer), ()) if viewer else s.hands[seat]
                )
                found = sorted(str(s.program.deck.cards[card]) for card in cards)
                actual = f"{viewer.text} sees" if viewer else f"{who.text} holds"
                met = found == sorted(self._cards(game.rules, faces))
                self._expect(met, step, f"{actual} {listed(found)}")
            case t.ExpectStatus(who, status):
                latest = game.rounds[-1].winner if game.rounds else None
                seats = {
                    "is asked": [game.to_move] if game.question else [],
                    "won the round": [] if latest is None else game._state.team(latest),
                    "won the match": game.winners,
                }[status]
                actual = " and ".join(game.players[n] for n in seats if n is not None) or "nobody"
                self._expect(self._seat(who) in seats, step, f"{actual} {status}")
            case t.Expect(condition):
                witness = self._witness(condition)
                if not witness.holds(condition):
                    part = witness.false_part(condition)
                    self._expect(False, step if part is condition else part, witness.actual(part))

    def _do(self, game: Game, deed: t.Deed) -> None:
        seat = self._seat(deed.who)
        target = f" seat {self._seat(deed.target)}" if deed.target else ""
        words = deed.name.text if deed.name else ", ".join(map(face_text, deed.faces))
        if deed.verb == "leaves":
            game.leave(seat)
        elif deed.verb == "reports":
            game.report(words + target, seat)
        else:
            verb = {"plays": "play ", "chooses": "choose ", "takes": "take", "uses": ""}[deed.verb]
            game.apply(verb + words + target, seat=seat)

    def _witness(self, condition: t.Test) -> Witness:
        return Witness(self.game, self._people_in(condition))

    def _people_in(self, line: t.Node) -> dict[str, int]:
        """The line is checked, and the seat found for each name in it."""
        checked = self.game.rules._checked
        faults: list[Diagnostic] = []
        names = Names(checked.rules, checked.deck, checked.fitter, faults)
        if isinstance(line, t.Mark):
            names.mark(line.mark, line.who is None, self.file)
        Sentences(names, self.file, ["drawn card"]).each([line])
        if faults:
            raise RuleError(faults)
        return {n.name.key: self._seat(n.name) for n in line.walk() if isinstance(n, t.Person)}

    def _expect(self, met: bool, step: t.Node, actual: str) -> None:
        if not met:
            message = f'the example "{self.example.title.text}" expects something that is not so'
            expected = step.at.text
            if isinstance(step, t.Step):
                expected = re.sub(r"(?i)^expects?\s+", "", expected)
            hint = f"Expected: {expected}\nActual:   {actual}"
            raise _Failed(message, step, hint, in_play=True)

    def _seat(self, name: t.Name | None) -> int:
        assert name is not None
        if name.key not in self.names:
            hint = did_you_mean(name.text, self.names.values())
            hint = hint or 'For any of them, write "a player", "every player" or "no player".'
            raise _Failed(f'nobody called "{name.text}" plays in this example', name, hint)
        return list(self.names).index(name.key)

    @staticmethod
    def _cards(rules: Rules, faces: Iterable[t.Face]) -> list[str]:
        cards = []
        for face in faces:
            try:
                cards.append(str(rules.card(face_text(face))))
            except UnoError as error:
                raise _Failed(str(error), face) from None
        return cards
