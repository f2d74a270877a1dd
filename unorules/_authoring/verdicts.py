"""Putting what play-testing saw into words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import evolve

from unorules._authoring.failures import Failure, span_of
from unorules._authoring.findings import Finding
from unorules._authoring.playtest import LONG_ROUND, STILL_MOVES, PlayTest, Table
from unorules._authoring.script import NAMES, Act, Layout, Script
from unorules._authoring.shrink import shrink
from unorules._authoring.time_outs import PATIENCE
from unorules._authoring.transcript import as_example, own_file, root_names
from unorules._diagnostics import Span
from unorules._engine.moves import Move
from unorules._errors import RuleFault, UnoError
from unorules._play.game import Game
from unorules._play.meter import Meter
from unorules._play.rules import Rules
from unorules._play.telling.events import Event
from unorules._syntax import tree as t
from unorules._syntax.wording.english import counted

_ADVICE = {
    "no move": "Some rule must let a player draw or pass when nothing else is allowed.",
    "loop": "Something here repeats, or sets itself off, and nothing stops it.",
    "crash": "This is a fault in unorules, not in your rules.",
}
_TITLES = {
    "no move": "there is always a move",
    "loop": "the move comes to an end",
    "invariant": "the table stays in order",
    "crash": "the game goes on",
}
_ROUNDS_IN_A_LONG_MATCH = 40
_LAID_OUT = "No dealt game came to this: it was found in a position that play may never reach."


def verdicts(test: PlayTest, meter: Meter) -> Iterator[Finding]:
    share = meter.left // max(len(test.failures), 2)
    yield from (
        _fault(shrink(failure, meter, share), laid_out=failure.script.layout is not None)
        for failure in test.failures.values()
    )
    for rules in dict.fromkeys(table.rules for table in test.tables):
        yield from _rounds([table for table in test.tables if table.rules is rules])
    if test.was_cut_short:
        message = f"play-testing stopped after {test.moves:,} moves, because they were so much work"
        hint = "Some rule takes very many steps on each move. Look for a long repeat."
        yield Finding(message, _title([*test.played][-1]), hint, severity="warning", kind="slow")
    if unfinished := next(filter(None, map(_unfinished, test.unfinished)), None):
        yield unfinished
    if game := test.deserted:
        where = _at_table(game.rules, [len(game.players)])
        hint = (
            f"With seed {game._setup.seed}, a round was still going after {PATIENCE:,} default "
            "moves, which a host makes for players who run out of time."
        )
        message = f"a round may never end if everyone times out {where}"
        yield Finding(message, _title(game.rules), hint, severity="warning", kind="endless")


def _fault(failure: Failure, laid_out: bool) -> Finding:
    script = failure.script
    under = f', under "{failure.rule}"' if failure.rule else ""
    hint = [
        f"Seen {_at_table(script.rules, [script.players])}{under}.",
        _ADVICE.get(failure.kind),
        _LAID_OUT if laid_out else None,
        _paste(script.rules),
    ]
    return Finding(
        failure.message,
        failure.at if failure.at.file else _title(script.rules),
        "\n".join(filter(None, hint)),
        severity="warning" if laid_out else "error",
        kind=failure.kind,
        example=as_example(script, _TITLES[failure.kind]),
    )


def _rounds(tables: Sequence[Table]) -> Iterator[Finding]:
    rules = tables[0].rules
    at, ends = _title(rules), sum((table.ends for table in tables[1:]), tables[0].ends)
    if refusing := [table for table in tables if table.refusal]:
        message = f"no game can start {_at_table(rules, [table.players for table in refusing])}"
        hint = f'{refusing[0].refusal}\nAdd cards, deal fewer, or narrow the range with "players".'
        severity = "error" if len(refusing) == len(tables) else "warning"
        yield Finding(message, at, hint, severity=severity, kind="setup")
    if hopeless := next((table for table in tables if table.is_hopeless), None):
        yield _hopeless(hopeless)
    elif stuck := next((table for table in tables if table.ends["still"]), None):
        message = f"a round can get stuck {_at_table(rules, [stuck.players])}"
        yield Finding(message, at, _stillness(stuck.latest["still"]), kind="endless")
    elif ends["long"] > 1 and ends["long"] * 10 >= ends.total():
        slow = [table.players for table in tables if table.ends["long"]]
        message = f"rounds can be very long {_at_table(rules, slow)}"
        hint = f"{ends['long']} of {ends.total()} were given up after {LONG_ROUND:,} moves."
        yield Finding(message, at, hint, severity="warning", kind="endless")
    elif ends["blocked"] > max(ends["won"], 4):
        message = f"most rounds end with no winner {_at_table(rules, [])}"
        hint = f"{ends['blocked']} of {ends.total()} did."
        yield Finding(message, at, hint, severity="warning", kind="blocked")


def _hopeless(table: Table) -> Finding:
    rules, ends = table.rules, table.ends
    related: tuple[tuple[str, Span], ...] = ()
    where = _at_table(rules, [table.players])
    if ends["blocked"] == ends.total():
        kind, message = "blocked", f"every round ends with no winner {where}"
        hint = f"All {ends.total()} that were played did."
        related = _where_blocked(table.latest["blocked"])
    else:
        kind, message = "endless", f"rounds don't end {where}"
        hint = f"Nobody won any of {ends.total()}, though they went on for thousands of moves."
        if ends["still"]:
            hint += "\n" + _stillness(table.latest["still"])
    example = _last_card(rules, table.players)
    if example:
        hint += f"\nEven a last card does not win. {_paste(rules)}"
    return Finding(message, _title(rules), hint, related, kind=kind, example=example)


def _where_blocked(game: Game) -> tuple[tuple[str, Span], ...]:
    ends = [event for event in _events(game) if event.kind == "round over"]
    return tuple(("They end here:", span_of(game.rules, end.file, end.line)) for end in ends[:1])


def _events(game: Game, since: int = 0) -> Sequence[Event]:
    try:
        return game.events(since)
    except RuleFault:  # They are too many to tell.
        return ()


def _stillness(game: Game) -> str:
    last = " ".join(map(str, _events(game, game.step - 3)))
    return f"No hand changed for {STILL_MOVES} moves, which went on like this: {last}"


def _last_card(rules: Rules, players: int) -> str | None:
    """The shortest game that ought to end a round, as an example, if it does not end one."""
    deck = sorted(rules.deck, key=lambda card: (card.colour is None, not card.symbol.isdigit()))
    if len(deck) <= players:
        return None
    last, top, *others = (str(card) for card in deck[: players + 1])
    hands = tuple((card,) for card in (last, *others))
    script = Script(rules, players, 0, layout=Layout(hands, (top,)))
    try:
        game = script.start()
    except UnoError:
        return None
    acts = [Act(Move("play", deck[0]))]
    try:
        call = game.default_move()
        if acts[0].is_open(game) and call.kind != "play":
            acts.insert(0, Act(call))
        for act in acts:
            act.make(game)
        while game.question and not game.rounds and len(acts) < 20:
            acts.append(Act(game.legal_moves()[0]))
            acts[-1].make(game)
    except UnoError:
        pass  # The example stops at the same move, and says why.
    if game.rounds and game.rounds[0].winner is not None:
        return None
    script = evolve(script, acts=tuple(acts))
    return as_example(script, "a last card wins the round", f"{NAMES[0]} won the round")


def _unfinished(game: Game) -> Finding | None:
    rules = game.rules
    where = _at_table(rules, [len(game.players)])
    scores = ", ".join(map("{} {}".format, game.players, game.scores))
    hint = f"After {counted(len(game.rounds), 'round')} nobody had won. The scores were: {scores}."
    nodes = rules._checked.rules.nodes()
    if not any(isinstance(n, t.Outcome) and n.outcome.endswith("the match") for n in nodes):
        hint += '\nNo rule says who "wins the match".'
    elif not game.rounds or _is_getting_somewhere(game, nodes):
        if len(game.rounds) < _ROUNDS_IN_A_LONG_MATCH:
            return None
        message = f"a match can be very long {where}"
        return Finding(message, _title(rules), hint, severity="warning", kind="endless")
    else:
        hint += "\nNothing that decides a match was changing from round to round."
    return Finding(f"matches don't end {where}", _title(rules), hint, kind="endless")


def _is_getting_somewhere(game: Game, nodes: list[t.Node]) -> bool:
    counts_rounds = t.BuiltIn("number of wins"), t.NumberRole("the round number")
    return (
        any(each.points for each in game.rounds)
        or any(isinstance(node, t.HasWon | t.Chance) or node in counts_rounds for node in nodes)
        or any(each.node.span == "match" for each in game.rules._checked.rules.counters.values())
        or (any(game.scores) and any(event.kind == "score" for event in _events(game)))
    )


def _at_table(rules: Rules, players: Sequence[int]) -> str:
    where = f'in "{root_names(rules)[0]}"'
    if len(players) > 2 and players[-1] - players[0] == len(players) - 1:
        return f"{where} with {players[0]} to {players[-1]} players"
    return f"{where} with {' or '.join(map(str, players))} players" if players else where


def _title(rules: Rules) -> Span:
    return rules._checked.rules.files[-1].at


def _paste(rules: Rules) -> str:
    own = own_file(rules)
    return f"Paste this at the end of {own} to see it again:" if own else "This shows it:"
