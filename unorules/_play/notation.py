"""Reading cards and moves as people type them."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain

from unorules import _limits
from unorules._check.card import Card
from unorules._diagnostics import Diagnostic, did_you_mean, printable
from unorules._engine.codes import A_CARD
from unorules._engine.moves import DONE, ITSELF, TAKE, Move, choose_seat
from unorules._engine.program import Program
from unorules._errors import NotationError, RuleError
from unorules._syntax import tree as t
from unorules._syntax.wording.english import listed
from unorules._syntax.words import NUMERALS

_LONGEST = 2_000  # Letters, besides room for the longest names in the rules
_NAMES_IN_A_MOVE = 3
_QUOTES = dict.fromkeys(map(ord, '"\u201c\u201d'), " ")


def words_of(text: str) -> list[str]:
    words = t.name_key(unicodedata.normalize("NFC", text).translate(_QUOTES)).split()
    return [str(NUMERALS.get(word, word)) for word in words]


def _squeezed(text: str) -> str:
    return "".join(words_of(text))


class Notation:
    def __init__(self, program: Program) -> None:
        self._program, self._deck = program, program.deck
        self._faces = sorted(set(self._deck.face))
        self._own_actions = [a for a in program.actions if a.timing != "reported by the host"]

    def every_move(self, players: int) -> tuple[Move, ...]:
        program, nodes = self._program, self._program.checked.rules.nodes()
        asked = [node.choice for node in nodes if isinstance(node, t.Choose)]
        moves = [*(program.plays[face] for face in self._faces), TAKE]
        for action in self._own_actions:
            moves += action.moves[:players]
        if any(isinstance(n, t.CallColour | t.ColourChoice) for n in nodes):
            moves += program.calls
        if any(isinstance(choice, t.PlayerChoice) for choice in asked):
            moves += map(choose_seat, range(players))
        adds = bool(program.add.grants)
        if adds or program.claims or any(question.kind == A_CARD for question in program.questions):
            moves += (program.picks[face] for face in self._faces)
        if adds or any(isinstance(n, t.HowMany) and n.bound in ("up to", "any") for n in nodes):
            moves.append(DONE)
        numbers: set[int] = set()
        for choice, answers in self._listed:
            new = [each for each in answers if each not in numbers]
            numbers.update(each for each in new if isinstance(each, int))
            if len(numbers) > _limits.LISTED_NUMBERS:
                message = f"more than {_limits.LISTED_NUMBERS:,} different numbers can be chosen"
                raise RuleError([Diagnostic(f"{message}, the limit on a list of moves", choice.at)])
            moves += map(_choose, new)
        return tuple(dict.fromkeys(moves))

    def face(self, card: str | Card) -> int:
        """The index of the first card with this face."""
        if isinstance(card, str) and card in self._as_printed:
            return self._as_printed[card]
        text = self._text(card, "card")
        exact, short = self._card_forms
        key = _squeezed(text)
        faces = exact.get(key) or short.get(key)
        if not faces:
            hint = did_you_mean(text, (str(self._deck.cards[face]) for face in self._faces))
            raise _refusal(f'There is no card "{text}" in this game.', hint)
        if len(faces) > 1:
            raise _ambiguous(text, (self._deck.cards[face] for face in faces))
        return faces[0]

    def moves(
        self, move: str | Move, names: Sequence[str], asked: str | None, may_stop: bool = True
    ) -> list[Move]:
        """One move, or for `play red 5, blue 5` the moves that it is short for.

        `asked` is the kind of the open question, which settles what an answer is. Unless the
        chooser `may_stop`, `done` can be a player's name.
        """
        text = self._text(move, "move")
        verb, _, rest = text.partition(" ")
        if action := self._action(text, names) or self._action(text.rstrip("!"), names):
            return [action]
        if verb.casefold() == "play":
            return self._placed(rest, names) if self._program.asks_how else self._plays(rest)
        if verb.casefold() == "choose":
            if not rest:
                raise _refusal('"choose" needs an answer after it.')
            seat = _seat(rest, names)
            if asked == "player" and seat is not None and not may_stop and isinstance(move, str):
                return [choose_seat(seat)]
            answer = self._answer(rest, names, asked)
            # Only text is read forgivingly: the number 0 is never seat 0.
            return [move if isinstance(move, Move) and move != answer else answer]
        known = ["play", "choose", "take", *(each.moves[0].kind for each in self._own_actions)]
        hint = self._with_its_verb((text, rest), names, asked) or (
            "The moves are: " + ", ".join(dict.fromkeys(known)) + "."
        )
        raise _refusal(f'"{text}" is not a move of this game.', hint)

    def _text(self, given: object, noun: str) -> str:
        if not isinstance(given, str | Card | Move):
            raise NotationError(f"A {noun} or its text is needed, not {type(given).__name__}.")
        over = len(text := str(given)) - _LONGEST
        if over > 0 and over > _NAMES_IN_A_MOVE * self._longest_name:
            raise NotationError(f"This text is too long to be a {noun}.")
        return " ".join(text.split())

    @cached_property
    def _longest_name(self) -> int:
        nodes = self._program.checked.rules.nodes()
        names = [node.text for node in nodes if isinstance(node, t.Name)]
        return max(map(len, (*names, *map(str, self._deck.cards))))

    def _placed(self, text: str, names: Sequence[str]) -> list[Move]:
        """`red 5 on left as blue 7`. A name may itself have `on` or `as` in it."""
        with suppress(NotationError):
            return self._plays(text)
        rest, is_claimed, claim = text.rpartition(" as ")
        if not is_claimed:
            return self._on_a_pile(text)
        first, *more = self._on_a_pile(rest)
        on = [move for move in more if move.card is None]
        return [first, *on, self._answer(claim, names, "card"), *more[len(on) :]]

    def _on_a_pile(self, text: str) -> list[Move]:
        with suppress(NotationError):
            return self._plays(text)
        piles = {_squeezed(pile.name): pile for pile in self._program.discard_piles}
        rest, _, name = text.partition(" on ")
        if not (name and piles):
            return self._plays(text)
        key = _squeezed(name)
        pile = piles.get(key) or piles.get(key.removeprefix("the").removesuffix("pile"))
        if pile is None:
            known = listed((each.name for each in piles.values()), "or")
            raise _refusal(
                f'There is no discard pile "{name.translate(_QUOTES).strip()}".',
                f"Play on {known}.",
            )
        first, *more = self._plays(rest)
        return [first, *[pile.answer] * (len(piles) > 1), *more]

    def _plays(self, cards: str) -> list[Move]:
        if not cards:
            raise _refusal(f'"play" names a card, as in "{self._program.plays[self._faces[0]]}".')
        try:
            first, *more = map(self.face, cards.split(","))
        except NotationError:
            self._refuse_wild_with_colour(cards)
            raise
        return [self._program.plays[first], *(self._program.picks[face] for face in more)]

    def _refuse_wild_with_colour(self, text: str) -> None:
        """`play Wild blue` is what people type, but it is two moves."""
        card, _, last = text.replace(",", " ").strip().rpartition(" ")
        try:
            play, colour = (
                self._program.plays[self.face(card)],
                self._deck.colours[t.name_key(last)],
            )
        except (NotationError, KeyError):
            return
        if play.card and play.card.colour is None:
            raise _refusal(f'Say "{play}" first, and "choose {colour}" when asked.') from None

    def _with_its_verb(
        self, texts: Iterable[str], names: Sequence[str], asked: str | None
    ) -> str | None:
        """`blue`, `call blue` and `red 7` lack only the right first word."""
        for text in filter(None, texts):
            with suppress(NotationError):
                if asked:
                    return f'Did you mean "{self._answer(text, names, asked)}"?'
                return f'Did you mean "{self._program.plays[self.face(text)]}"?'
        return None

    def _action(self, text: str, names: Sequence[str]) -> Move | None:
        words = words_of(text)
        if words == ["take"]:
            return TAKE
        lacking = None
        for action in sorted(self._program.actions, key=lambda action: -len(action.name.key)):
            name = words_of(action.name.key)
            if action.targets is None and "".join(words) == "".join(name):
                return action.moves[0]
            if action.targets and words[: len(name)] == name:
                if (seat := _seat(" ".join(words[len(name) :]), names)) is not None:
                    return action.moves[seat]
                lacking = action.moves[0].kind
        if lacking:
            raise _refusal(f'"{lacking}" needs a player after it: {listed(names, "or")}.')
        return None

    def _answer(self, text: str, names: Sequence[str], asked: str | None) -> Move:
        key = _squeezed(text)
        readings: dict[str, list[Move]] = defaultdict(list)
        if (seat := _seat(text, names)) is not None:
            readings["player"].append(choose_seat(seat))
        colours = {_squeezed(name): name for name in self._deck.colours.values()}
        near = [key] if key in colours else [name for name in colours if name[:1] == key]
        readings["colour"] += (_choose(colours[name]) for name in near)
        if re.fullmatch("0|-?[1-9][0-9]*", key) and any(int(key) in n for _, n in self._listed):
            readings["number"].append(_choose(int(key)))
        for move in (*self._options, DONE):
            if _squeezed(str(move.choice)) == key:
                readings[asked if move is DONE and asked else "option"].insert(0, move)
        if len(found := readings.get(asked or "", [])) == 1 or (found and asked != "colour"):
            return found[0]
        if len(readings["colour"]) > 1 and asked == "colour":
            raise _ambiguous(text, (move.choice for move in readings["colour"]))
        other = next((moves[0] for moves in readings.values() if moves), None)
        try:
            return other if other and asked != "card" else self._program.picks[self.face(text)]
        except NotationError:
            if other:
                return other
            if asked == "card":
                raise
        answers = (str(each) for _, listed in self._listed for each in listed)
        hint = did_you_mean(text, chain(names, colours.values(), answers))
        raise _refusal(f'"{text}" is nothing that can be chosen in this game.', hint)

    @cached_property
    def _listed(self) -> list[tuple[t.Node, Sequence[str | int]]]:
        """The questions that offer their answers outright. A range is never written out."""
        found: dict[Sequence[str | int], t.Node] = {}
        rules = self._program.checked.rules
        for node in rules.nodes():
            match node:
                case t.Choose(choice=t.NumberChoice(lowest, highest)):
                    low, high = rules.constant(lowest) or 0, rules.constant(highest) or 0
                    found.setdefault(range(low, high + 1), node)
                case t.Choose(choice=t.ListedChoice(listed)):
                    answers = (each.answer for each in listed)
                    texts = tuple(n.text if isinstance(n, t.Name) else n for n in answers)
                    found.setdefault(texts, node)
                case t.Choose(choice=t.FaceChoice(kinds)):
                    fitting = sorted(self._program.checked.fitter.fit(kinds).sometimes)
                    found.setdefault(tuple(str(self._deck.cards[n]) for n in fitting), node)
                case t.Choose(choice=t.SymbolChoice()):
                    found.setdefault(tuple(card.symbol for card in self._deck.cards), node)
                case t.Offer():
                    found.setdefault(("yes", "no"), node)
                case t.Claim():
                    found.setdefault((str(ITSELF.choice),), node)
        for pile in self._program.discard_piles:
            found.setdefault((pile.name,), rules.piles[pile.key].node)
        return [(node, answers) for answers, node in found.items()]

    @cached_property
    def _options(self) -> list[Move]:
        named = (each for _, each in self._listed if isinstance(each[0], str))
        return list(map(_choose, dict.fromkeys(chain(*named))))

    @cached_property
    def _as_printed(self) -> dict[str, int]:
        """A position may list every card of the deck, and these need no reading."""
        plain = (faces[0] for faces in self._card_forms[0].values() if len(faces) == 1)
        return {str(self._deck.cards[face]): face for face in plain}

    @cached_property
    def _card_forms(self) -> tuple[dict[str, list[int]], dict[str, list[int]]]:
        exact: dict[str, list[int]] = defaultdict(list)
        short: dict[str, list[int]] = defaultdict(list)
        for face in self._faces:
            card = self._deck.cards[face]
            exact[_squeezed(str(card))].append(face)
            for form in set(_short_forms(card)):
                short[form].append(face)
        return dict(exact), dict(short)


def _choose(choice: str | int) -> Move:
    return Move("choose", choice=choice)


def _short_forms(card: Card) -> Iterator[str]:
    """`R5`, `red +2`, `W4`, `Roulette`, `5 of hearts`, and the symbol alone."""
    words = words_of(card.symbol)
    full = "".join(words)
    symbols = {full, re.sub(r"draw(?=\d+$)", "+", full)}
    if len(words) > 1 and words[0] == "wild":
        symbols |= {symbol.removeprefix("wild") for symbol in symbols}
    if not full.isdecimal():
        initials = [word if word.isdecimal() else word[0] for word in words]
        symbols.add("".join(initials))
        if not words[-1].isdecimal():
            symbols.add(words[-1])
        elif len(words) > 1 and words[-2] == "draw":
            lead = "".join(initials[:-2])
            symbols |= {f"+{words[-1]}", f"{lead}+{words[-1]}", lead and lead + words[-1]}
    symbols.discard("")
    colour = _squeezed(card.colour or "")
    for symbol in symbols:
        if not colour or symbol == full or len(symbol) > 1:
            yield symbol
        if colour:
            yield from (colour + symbol, colour[0] + symbol, full + colour, f"{full}of{colour}")


def _seat(text: str, names: Sequence[str]) -> int | None:
    key = _squeezed(text)
    seats = {str(seat): seat for seat in range(len(names))}
    seats |= {_squeezed(name): seat for seat, name in enumerate(names)}
    seats |= {f"seat{seat}": seat for seat in range(len(names))}
    # In a chat, people write `@Ann` and `Ann!`.
    return seats.get(key, seats.get(key.removeprefix("@").rstrip("!")))


def _refusal(message: str, hint: str | None = None) -> NotationError:
    return NotationError(printable(f"{message} {hint}" if hint else message))


def _ambiguous(text: str, candidates: Iterable[object]) -> NotationError:
    texts = list(map(str, candidates))
    error = _refusal(f'"{text}" could be: {", ".join(texts)}.')
    return error._because("ambiguous", {"candidates": texts})
