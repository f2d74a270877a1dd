"""The words of a what-if.

The first try of a search is told. Only what it shares with every try that the table would have
seen go alike is told as a fact, so a card that merely stands in for an unsaid one is not named.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import takewhile

from unorules._authoring.actual_state import with_names
from unorules._authoring.causes import any_of, cause, owner, plainest
from unorules._authoring.steps import Result
from unorules._authoring.unsaid import Change, Search, Try
from unorules._engine.moves import Move
from unorules._play import inside
from unorules._play.game import Game
from unorules._play.telling.events import Event
from unorules._syntax import tree as t
from unorules._syntax.wording import Wording
from unorules._syntax.wording.english import capitalised, counted, listed

_MOST_OTHER_WAYS = 3
_LISTED_CARDS = re.compile(r"(?:(?<=\d card)|(?<=\d cards)) \([^:)]*\)")
_CITATION = re.compile(r" \([^()]*:\d+\)\.$")
_UNSAID = "the cards left unsaid"


class _Unquoted(Wording):
    def card_name(self, name: t.Name) -> str:
        return name.text


class Account:
    def __init__(self, search: Search) -> None:
        self._search, self._first, self._position = search, search.first, search.position
        self._players = self._position.players
        self._pins = list(search.pins())
        # By the line at which they first go otherwise. Those that never do come after the last.
        self._parting: dict[int, list[tuple[Change, Try]]] = defaultdict(list)
        seen = self._first.outcomes
        for change, other in search.others():
            pairs = zip(seen, other.outcomes, strict=False)
            at = next((n for n, (one, two) in enumerate(pairs) if one != two), len(seen))
            self._parting[at].append((change, other))
        self._doubtful = sorted(self._parting.keys() - {len(seen)})
        self.depends = bool(self._doubtful)
        stop = next((each.objection for each in self._first.results if each.stops), None)
        self.refusal = stop.reason if stop else None

    def lines(self) -> Iterator[str]:
        yield from self._opening()
        for number, result in enumerate(self._first.results):
            alike = [each.results[number] for each in self._alike(number + 1)]
            heading = f"{_Unquoted().say(result.step)}."
            # The move is its own first event.
            events = (_cited(each) for each in _told(alike) if str(each) != heading)
            yield from ("", f"{number + 1}. {capitalised(heading)}")
            doubt = ["This depends on what is left unsaid. One way:"] * (number in self._doubtful)
            told = *doubt, *self._verdict(alike), *events, *self._other_ways(number)
            yield from (f"   {line}" for line in told)
        yield ""
        if self._first.results:
            yield from self._ending()
        yield from self._prospects()
        yield from self._doubts()

    def _alike(self, lines: int) -> list[Try]:
        """The tries that look the same to the table for so many lines."""
        later = (each for at, tries in self._parting.items() if at >= lines for each in tries)
        return [self._first, *(other for _, other in later)]

    # Before the moves

    def _opening(self) -> Iterator[str]:
        position, game = self._position, self._first.start
        rules = ", with ".join(filter(None, (game.rules.name, ", ".join(game.rules.house_rules))))
        yield f"{rules}. {listed(self._players, 'and')} sit in that order."
        if position.is_dealt:
            yield f"No cards are laid out, so they are dealt from the seed {position.seed or 0}."
            yield from self._table(game, [list(map(str, hand)) for hand in game.hands])
        else:
            yield from self._table(game, [position.said[n] for n in range(len(self._players))])
            yield from self._assumptions()
            yield from map(_cited, game.view(None).events())

    def _assumptions(self) -> Iterator[str]:
        if unlisted := [self._players[seat] for seat in self._position.unlisted]:
            yield f"No hand is given for {listed(unlisted, 'or')}, so that number is made up."
        for place, card in self._pins:
            whose = owner(self._position, place)
            yield f"{capitalised(card)} is taken to be one of {whose} unsaid cards."

    def _table(self, game: Game, known: Sequence[Sequence[str]]) -> Iterator[str]:
        way = "clockwise" if game.direction == 1 else "anticlockwise"
        top = f"The top card is {game.top}" if game.top else "No card is turned up"
        called = game.colour and game.top and game.colour != game.top.colour
        yield f"{top}{f', with {game.colour} in force,' if called else ''} and play runs {way}."
        for seat, (name, cards) in enumerate(zip(game.players, known, strict=True)):
            unsaid = len(game.hands[seat]) - len(cards)
            rest = [f"{unsaid} unsaid"] if unsaid else []
            which = f": {listed([*cards, *rest], 'and')}" if cards else ""
            held = f"holds {counted(len(game.hands[seat]), 'card')}{which}"
            yield f"{name} {held if seat in game.active else 'is out of the round'}."

    # One line

    def _verdict(self, alike: Sequence[Result]) -> Iterator[str]:
        result = alike[0]
        step, objection = result.step, result.objection
        if objection:
            reason = objection.reason.removesuffix(".")
            if any(each.objection != objection for each in alike):
                reason = _LISTED_CARDS.sub("", reason)
            stop = "The rules break down" if objection.is_a_fault_of_the_rules else "Not allowed"
            lead = "Not so" if objection.part else stop
            yield f"{lead}: {reason}."
        elif isinstance(step, t.ExpectMove):
            yield " ".join(["That is so.", *self._why(result.before, step.deed)])
        elif isinstance(step, t.Deed):
            reasons = self._why(result.before, step) if step.verb in ("plays", "uses") else ()
            yield from (f"Allowed: {why}" for why in reasons)
        elif not isinstance(step, t.ByHand):
            yield "That is so."

    def _why(self, game: Game, deed: t.Deed) -> list[str]:
        if deed.verb in ("joins", "leaves", "reports"):
            return []
        why = game.why(self._search.steps.move(deed), self._position.seat(deed.who))
        return [with_names(why, game.players)]

    def _other_ways(self, number: int) -> Iterator[str]:
        """One of each sort: those that differ only in how many or which cards are told once."""
        ways: dict[Hashable, list[tuple[Change, Result]]] = defaultdict(list)
        for change, other in self._parting.get(number, ()):
            ways[other.results[number].outcome(_source)].append((change, other.results[number]))
        usual = list(map(str, self._first.results[number].seen))
        sizes = _sizes(self._first.results[number])
        for way in sorted(ways.values(), key=len, reverse=True)[:_MOST_OTHER_WAYS]:
            exactly = len({result.outcome() for _, result in way}) == 1
            condition = cause(self._position, [change for change, _ in way], exactly)
            yield f"But if {condition}{'' if exactly else ', it may go like this'}:"
            _, result = min(way, key=lambda each: (_sizes(each[1]) == sizes, plainest(each[0])))
            if result.objection or not isinstance(result.step, t.Deed):
                yield from (f"  {line}" for line in self._verdict([result]))
                continue
            events = result.seen
            pairs = zip(usual, events, strict=False)
            same = len(list(takewhile(lambda pair: pair[0] == str(pair[1]), pairs)))
            yield from (f"  {_cited(event)}" for event in events[same:])
            if (seat := result.next_to_move) is not None:
                yield f"  {result.after.players[seat]} is to move."
        if len(ways) > _MOST_OTHER_WAYS:
            yield "There are other ways, too."

    # After the moves

    def _ending(self) -> Iterator[str]:
        first, game = self._first, self._first.end
        if self.refusal and len(first.results) < len(self._search.steps.lines):
            yield "The lines after that one are left out."
        if self._is_between_rounds():
            scores = ", ".join(map("{} {}".format, game.players, game.scores))
            unit = "Scores" if inside.program(game.rules).keeps_score else "Rounds won"
            yield f"The {'match' if game.is_over else 'round'} is over. {unit}: {scores}."
        elif game.step:
            yield from self._table(game, list(map(self._known, range(len(game.players)))))

    def _is_between_rounds(self) -> bool:
        moves = [each for each in self._first.results if each.is_a_move]
        return any(each.next_to_move is None for each in moves[-1:])

    def _known(self, seat: int) -> list[str]:
        """The cards that the seat ends with, whatever was left unsaid."""
        known = Counter(map(str, self._first.end.hands[seat]))
        for other in self._alike(len(self._first.results)):
            known &= Counter(map(str, other.end.hands[seat]))
        if self.depends:  # Too few tries may be alike to tell the stand-ins by.
            known &= Counter([*self._position.named(), *(card for _, card in self._pins)])
        return list(known.elements())

    def _prospects(self) -> Iterator[str]:
        game = self._first.end
        if game.to_move is None or self._is_between_rounds():
            return
        yield str(game.question or f"{game.players[game.to_move]} is to move.")
        ends = [each.end for each in self._alike(len(self._first.results))]
        for seat in sorted(range(len(game.players)), key=lambda seat: seat != game.to_move):
            offers = Counter(move for end in ends for move in end.legal_moves(seat))
            known = self._known(seat)
            sure = [
                move
                for move in game.legal_moves(seat)
                if offers[move] == len(ends) and (move.kind != "play" or str(move.card) in known)
            ]
            by_reason: dict[str, list[Move]] = defaultdict(list)
            for move in sure:
                by_reason["" if game.question else game.why(move, seat)].append(move)
            who = game.players[seat] + " may" + ", out of turn," * (seat != game.to_move)
            for why, moves in by_reason.items():
                # The reason for a move with no card would only say the move again.
                rule = None if moves[0].card else _CITATION.search(why)
                reason = rule[0] if rule else f". {why}".rstrip()
                yield with_names(f"  {who} {self._either(moves)}{reason}", game.players)
            if unsure := [move for move in offers if move not in sure]:
                may = self._either(unsure, in_kinds=True)
                more = ", among other things" if self._search.was_cut_short else ""
                yield f"  With the right unsaid cards, {who} {may}{more}."

    def _either(self, moves: Iterable[Move], in_kinds: bool = False) -> str:
        """As an example would have them, less the player."""
        by_verb: dict[str, list[str]] = defaultdict(list)
        for move in moves:
            target = "" if move.seat is None else self._first.end.players[move.seat]
            if move.kind in ("play", "choose"):
                by_verb[move.kind].append(target or str(move.card or move.choice))
            elif move.kind == "take":
                by_verb["take"].append("the penalty")
            else:
                by_verb["use"].append(f'"{move.kind}"{target and f" on {target}"}')
        return ", or ".join(
            f"{verb} {any_of(self._position, what) if in_kinds else listed(what, 'or')}"
            for verb, what in by_verb.items()
        )

    def _doubts(self) -> Iterator[str]:
        if self._doubtful:
            changes = (change for at in self._doubtful for change, _ in self._parting[at])
            causes = sorted({"luck" if each == Change() else _UNSAID for each in changes})
            lines = listed((str(number + 1) for number in self._doubtful), "and")
            yield from ("", f"The outcome depends on {listed(causes, 'and on')}: see {lines}.")
        if self._search.was_cut_short:
            yield from ("", f"This was too much work to try with all {_UNSAID}.")


def _told(alike: Sequence[Result]) -> Iterator[Event]:
    """The first's events: as the referee saw them if all agree, and otherwise as the table did."""
    sure = set.intersection(*(set(map(str, each.happened)) for each in alike))
    public = deque(alike[0].seen)
    for event in alike[0].happened:
        seen = public.popleft() if public and _source(public[0]) == _source(event) else None
        if told := event if str(event) in sure else seen:
            yield told


def _sizes(result: Result) -> list[int]:
    return [len(hand) for hand in result.after.hands]


def _source(event: Event) -> Hashable:
    return event.kind, event.seat, event.file, event.line


def _cited(event: Event) -> str:
    told = str(event).removesuffix(".").removesuffix(f" ({event.rule})")
    return f"{told} ({event.rule}, {event.file}:{event.line})."
