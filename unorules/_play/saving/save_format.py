"""The save format, which `docs/formats.md` describes."""

from __future__ import annotations

import hashlib
import json
import re
from itertools import accumulate
from typing import Any

from attrs import evolve

from unorules import _limits
from unorules._combine.sources import Recipe, Source
from unorules._diagnostics import printable
from unorules._engine.codes import TABLE
from unorules._engine.moves import joining
from unorules._errors import RuleError, RuleFault, SaveError, SetupError
from unorules._play import setup
from unorules._play.history import Written
from unorules._play.rules import Rules, at_table, check_player_count, from_recipe
from unorules._play.saving import checkpoint
from unorules._play.saving import codecs as c
from unorules._play.saving.codecs import Codec, Damaged, require
from unorules._play.saving.saved import Saved
from unorules._play.setup import PileName, Position, Setup

FORMAT, VERSION = "unorules save", 2
LARGEST, _LARGEST_BUNDLED, _MOST_FILES = 50_000_000, 50_000, 1_000
_NOT_A_BRACKET = re.compile(r'(?:[^][{}"]++|"(?:[^"\\]++|\\.)*+"?)++', re.DOTALL)
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}

_SOURCE = c.record(
    Source, name=c.TEXT, text=c.TEXT, bundled=c.FLAG, links=c.listed(c.row(c.TEXT, c.TEXT))
)
_RECIPE = c.record(
    Recipe,
    sources=c.listed(_SOURCE),
    roots=c.listed(c.TEXT),
    options=c.listed(c.row(c.TEXT, c.plain((int, bool, str), "an option's value"))),
)
_LIMITS = c.row(c.between(1, _limits.OPERATIONS), c.between(1, _limits.MATCH_OPERATIONS))
_TABLE = c.optional(c.COUNT)
_NAMES, _AGES = c.listed(c.TEXT), c.optional(c.listed(c.optional(c.COUNT)))


def to_json(saved: Saved) -> str:
    saved = saved.without_frames()
    rules, start = saved.rules, saved.setup
    seats = len(saved.checkpoint.hands if saved.checkpoint else start.names)
    data = {
        "format": FORMAT,
        "version": VERSION,
        "rules": _RECIPE.write(rules._recipe),
        "table": _TABLE.write(rules._recipe.table),
        "players": _NAMES.write(start.names),
        "ages": _AGES.write(start.ages),
        "seed": c.optional(c.SEED).write(start.seed),
        "position": _position(rules, start).write(start.position),
        "carried": _carried(rules, start).write(start.carried),
        "sampled": _moment(rules, start, start.first_seats).write(saved.sampled),
        "moves": _moves(start).write(saved.moves),
        "checkpoint": _moment(rules, start, seats).write(saved.checkpoint),
    }
    if rules._recipe.limits != Recipe().limits:
        data["limits"] = _LIMITS.write(rules._recipe.limits)
    if _written_size(data) > LARGEST:
        raise SaveError(f"This save would be larger than {LARGEST // 10**6} MB, the limit.")
    lines = (f'"{key}": {json.dumps(value)}' for key, value in sealed(data).items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def from_json(text: str | bytes) -> Saved:
    data = _parsed(text)
    try:
        require(data == sealed(data), "it does not match its checksum")
        return _read(data)
    except (Damaged, SetupError, RuleFault) as damage:
        raise damaged(str(damage)) from None
    except RuleError as error:
        message = f"The rules in this save can't be loaded.\n\n{error.plain_text}"
        raise SaveError(message) from error


def sealed(data: dict[str, Any]) -> dict[str, Any]:
    """The checksum is of the values, so it survives any change of layout."""
    rest = {key: value for key, value in data.items() if key != "checksum"}
    canonical = json.dumps(rest, sort_keys=True, separators=(",", ":"))
    return {**rest, "checksum": hashlib.sha256(canonical.encode()).hexdigest()}


def damaged(problem: str) -> SaveError:
    return SaveError(printable(f"This save is damaged: {problem.rstrip('.')}."))


def _parsed(text: object) -> dict[str, Any]:
    if not isinstance(text, str | bytes | bytearray):
        raise SaveError(f"A save is text, not {type(text).__name__}.")
    if len(text) > LARGEST:
        raise SaveError(f"This save is larger than {LARGEST // 10**6} MB, which is the limit.")
    try:
        letters = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
        _refuse_deep_nesting(letters)
        data = json.loads(letters.removeprefix("\ufeff"), parse_float=_number)
    except ValueError as error:
        where = f" (line {error.lineno})" if isinstance(error, json.JSONDecodeError) else ""
        problem = f"it is cut short, or is not JSON{where}" if text.strip() else "it is empty"
        raise SaveError(f"This can't be read as a save: {problem}.") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise SaveError("This is JSON, but not a saved game of unorules.")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise damaged("it has no version number")
    if version > VERSION:
        raise SaveError(
            f"This save is in format version {version}, and this unorules reads only up to "
            f"version {VERSION}. Upgrade unorules to open it."
        )
    return data


def _refuse_deep_nesting(text: str) -> None:
    """The parser recurses in C, and on a thread with a small stack would crash."""
    depths = accumulate(map(_DEEPER.__getitem__, _NOT_A_BRACKET.sub("", text)))
    if any(map(_limits.SAVE_DEPTH.__lt__, depths)):
        raise SaveError(
            "This can't be read as a save: it is not JSON, or is nested more than "
            f"{_limits.SAVE_DEPTH} deep, which is the limit."
        )


def _written_size(data: Any) -> int:
    """Roughly, and without writing it: one long name may stand in it very many times."""
    if isinstance(data, str):
        return len(data) if data.isascii() else len(json.dumps(data))
    if isinstance(data, list | dict):
        return sum(map(_written_size, data.values() if isinstance(data, dict) else data))
    return 1


def _number(text: str) -> int | float:
    """Some stores write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _read(data: dict[str, Any]) -> Saved:
    def part(key: str, codec: Codec) -> Any:
        if data["version"] == 1 and key in ("table", "carried"):
            return None
        require(key in data, f'it lacks "{key}"')
        return c.under(key, codec.read, data[key])

    recipe = part("rules", _RECIPE)
    rules = _loaded(evolve(recipe, limits=part("limits", _LIMITS)) if "limits" in data else recipe)
    seed = part("seed", c.optional(c.SEED))
    start = setup.table(rules, part("players", _NAMES), part("ages", _AGES), seed)
    if (table := part("table", _TABLE)) is not None:
        rules = at_table(rules, table)
    moves = part("moves", _moves(start))
    start = evolve(start, seed=seed, joined=_joins(moves))
    check_player_count(rules, start.first_seats)
    require(not start.joined or rules._program.team_size == 1, "a player joins a game of teams")
    carried = part("carried", _carried(rules, start))
    start = evolve(start, position=part("position", _position(rules, start)), carried=carried)
    sampled = part("sampled", _moment(rules, start, start.first_seats))
    require((seed is None) != (sampled is None), "it must start from a seed or from a sample")
    require(not (carried and (sampled or start.position)), "it starts in two ways")
    at = part("checkpoint", c.optional(c.record(dict, step=c.COUNT)))
    done = at["step"] - (sampled.step if sampled else 0) if at else 0
    require(0 <= done <= len(moves), "its checkpoint is not at one of its moves")
    last = part("checkpoint", _moment(rules, start, start.first_seats + _joins(moves[:done])))
    if last:
        some_sit_out = sampled or (start.position and start.position.rest == "out")
        require(some_sit_out or not checkpoint.cards_missing(last), "cards are missing")
    return Saved(rules, start, sampled, moves, last)


def _loaded(recipe: Recipe) -> Rules:
    names = {source.name for source in recipe.sources}
    require(len(names) == len(recipe.sources), "two of its rule files have one name")
    require(recipe.roots and names.issuperset(recipe.roots), "it lacks one of its rule files")
    # Loading limits the size of users' files. Bundled ones are exempt, and stay in a cache.
    sizes = [len(source.text) for source in recipe.sources if source.bundled]
    is_small = sum(sizes) <= _limits.TEXT_BYTES and max(sizes, default=0) <= _LARGEST_BUNDLED
    require(is_small, "its bundled rules are larger than the limit")
    most = max(map(len, (recipe.sources, recipe.roots, recipe.options)))
    require(most <= _MOST_FILES, f"it has more than {_MOST_FILES} rule files or options, the limit")
    return from_recipe(recipe)


def _joins(moves: tuple[Written, ...]) -> int:
    return sum(move.joining is not None for move in moves)


def _moment(rules: Rules, start: Setup, seats: int) -> Codec:
    ages = setup.ages_in_a_state(start.for_seats(seats).ages)
    return c.optional(checkpoint.moment_codec(rules._program, seats, ages))


def _carried(rules: Rules, start: Setup) -> Codec:
    return c.optional(checkpoint.carried_codec(rules._program, start.first_seats))


def _position(rules: Rules, start: Setup) -> Codec:
    deck = rules._checked.deck
    card = c.converted(checkpoint.card_codec(deck), int, deck.cards.__getitem__)
    cards = c.listed(card)

    def name(zone: int) -> list[object]:
        pile = rules._program.zones[zone]
        return [pile.name, None if pile.owner < 0 else pile.owner]

    def read_name(data: Any) -> PileName:
        text, seat = c.row(c.TEXT, c.optional(c.COUNT)).read(data)
        return (text, seat) if seat is not None else str(text)

    def checked(**parts: Any) -> Position:
        return setup.position(rules, **parts)

    named = {"piles": c.listed(c.row(Codec(name, read_name), cards), dict)}

    return c.optional(
        c.record(
            checked,
            hands=c.listed(cards, length=start.first_seats),
            discard=cards,
            draw=cards,
            to_move=c.COUNT,
            colour=c.optional(c.TEXT),
            direction=c.NUMBER,
            rest=c.TEXT,
            **(named if rules._program.piles else {}),
        )
    )


def _moves(start: Setup) -> Codec:
    made = c.row(c.between(0, len(start.names) - 1), c.optional(c.TEXT))

    def read(data: Any) -> Written:
        if data == [None, None]:
            return Written(TABLE, None)
        by_host = isinstance(data, list) and data[2:] == ["host"]
        joins = isinstance(data, list) and data[1:] == [None, "join"]
        seat, text = made.read(data[:2] if by_host or joins else data)
        age = start.ages[seat] if start.ages else None
        return Written(seat, text, by_host, joining(age) if joins else None)

    def write(move: Written) -> list[object]:
        how = ["host"] * move.by_host + ["join"] * bool(move.joining)
        return [None if move.seat == TABLE else move.seat, move.text, *how]

    return c.listed(Codec(write, read))
