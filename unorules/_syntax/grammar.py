"""The Lark parser for `grammars/uno.lark`.

Building its table takes longer than all the rest of start-up, so the table is kept beside the
grammar as JSON. `make grammar` rewrites it. If it is stale, the parser is built afresh.

Every use of a name that Lark does not document is in this module.
"""

from __future__ import annotations

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

import lark
from lark.grammar import Rule
from lark.lexer import Lexer, TerminalDef
from lark.parsers.lalr_analysis import Reduce, Shift

from unorules._resources import folder

Stack = tuple[int, ...]

END = "$END"
STARTS = ["file_line", "rule_line", "statement_line", "example_line"]
GRAMMAR = folder("grammars") / "uno.lark"
TABLE = folder("grammars") / "uno.table.json"


class _NoLexer(Lexer):
    """Lark is handed finished tokens: see `lexer.py`."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: object) -> Iterator[lark.Token]:
        return iter(())


def build() -> lark.Lark:
    return lark.Lark(
        GRAMMAR.read_text(encoding="utf-8"),
        parser="lalr",
        lexer=_NoLexer,
        start=STARTS,
        propagate_positions=True,
        maybe_placeholders=True,
    )


def fingerprint() -> str:
    return hashlib.sha256(GRAMMAR.read_text(encoding="utf-8").encode()).hexdigest()


@cache
def parser() -> lark.Lark:
    try:
        stored = json.loads(TABLE.read_text(encoding="utf-8"))
        if stored["grammar"] == fingerprint():
            return restore(stored)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        pass  # Another release of Lark may keep its tables differently.
    return build()


def literals() -> dict[str, str]:
    """The text of each terminal that has one, by its name."""
    return {terminal.name: terminal.pattern.value for terminal in parser().terminals}


def productions() -> list[tuple[str, tuple[str, ...]]]:
    """Each way of making a symbol, with what is optional or repeated spelt out."""
    return [
        (str(rule.origin.name), tuple(str(symbol.name) for symbol in rule.expansion))
        for rule in parser().rules
    ]


def before(start: str) -> Stack:
    """The parser's stack at the beginning of a line."""
    return (table_of(parser()).start_states[start],)


@lru_cache(maxsize=8192)
def after(stack: Stack, terminal: str) -> Stack | None:
    """The parser's stack once it has taken this terminal, or `None` if it would refuse it."""
    table = table_of(parser())
    while step := table.states[stack[-1]].get(terminal):
        action, target = step
        if action is Shift:
            return (*stack, target)
        stack = stack[: len(stack) - len(target.expansion)]
        stack = (*stack, table.states[stack[-1]][target.origin.name][1])
        if terminal == END and stack[-1] in table.end_states.values():
            return stack
    return None


def table_of(built: lark.Lark) -> Any:
    return built.parser.parser._parse_table


def write_table() -> None:
    built = build()
    data, memo = built.memo_serialize([TerminalDef, Rule])
    data["options"]["lexer"] = data["parser"]["lexer_conf"]["lexer_type"] = None
    data["parser"]["parser"].update(states={}, tokens={})
    rule_numbers = {rule: number for number, rule in enumerate(built.rules)}
    symbol_sets: dict[str, int] = {}
    rows = []
    for _, actions in sorted(table_of(built).states.items()):
        by_step = defaultdict(list)
        for symbol, (action, target) in actions.items():
            by_step[target if action is Shift else ~rule_numbers[target]].append(symbol)
        row = [
            f"{step}:{symbol_sets.setdefault(' '.join(sorted(symbols)), len(symbol_sets))}"
            for step, symbols in by_step.items()
        ]
        rows.append(" ".join(row))
    parts: dict[str, int] = {}  # Rules share their symbols and options, so each is stored once.

    def number(part: object) -> int:
        return parts.setdefault(json.dumps(part), len(parts))

    for rule in (each for each in memo.values() if each["__type__"] == "Rule"):
        rule["expansion"] = [number(symbol) for symbol in rule["expansion"]]
        rule["origin"], rule["options"] = number(rule["origin"]), number(rule["options"])
    stored = {
        "grammar": fingerprint(),
        "parts": [json.loads(part) for part in parts],
        "data": data,
        "memo": list(memo.items()),
        "symbols": list(symbol_sets),
        "rows": rows,
    }
    TABLE.write_text(json.dumps(stored, separators=(",", ":")) + "\n", encoding="utf-8")


def restore(stored: dict[str, Any]) -> lark.Lark:
    data = stored["data"]
    data["options"]["lexer"] = data["parser"]["lexer_conf"]["lexer_type"] = _NoLexer
    memo = dict(stored["memo"])
    parts = [getattr(lark.grammar, n["__type__"]).deserialize(n, {}) for n in stored["parts"]]
    for key, n in memo.items():
        if n["__type__"] == "Rule":
            symbols = [parts[number] for number in n["expansion"]]
            memo[key] = Rule(
                parts[n["origin"]], symbols, n["order"], n["alias"], parts[n["options"]]
            )
    restored = lark.Lark.__new__(lark.Lark)._load({"data": data, "memo": memo})
    table_of(restored).states = _States(stored["rows"], stored["symbols"], restored.rules)
    return restored


class _States(dict[int, dict[str, Any]]):
    """The parser's states, each unpacked when a line first reaches it."""

    def __init__(self, rows: list[str], symbols: list[str], rules: list[Rule]) -> None:
        self.rows, self.rules = rows, rules
        self.symbols = cache(lambda number: dict.fromkeys(symbols[number].split()))

    def __missing__(self, state: int) -> dict[str, Any]:
        actions: dict[str, Any] = {}
        for entry in self.rows[state].split():
            step, symbols = map(int, entry.split(":"))
            action = (Shift, step) if step >= 0 else (Reduce, self.rules[~step])
            actions.update(dict.fromkeys(self.symbols(symbols), action))
        self[state] = actions
        return actions
