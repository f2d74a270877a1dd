"""Running things in order: frames, triggers and replacements."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from unorules._engine.program import Handler, Handlers
from unorules._engine.state import Frame, Runaway, Scope, State
from unorules._limits import CHAINED_RULES

Usual = tuple[tuple[int, ...], Frame]


def in_order(s: State, *frames: Frame) -> bool:
    for done, frame in enumerate(frames, 1):
        # Python calls a function much sooner if its arguments need no unpacking.
        size = len(frame)
        if size == 3:
            halted = frame[0](s, frame[1], frame[2])
        elif size == 4:
            halted = frame[0](s, frame[1], frame[2], frame[3])
        else:
            halted = frame[0](s, *frame[1:])
        if halted:
            s.frames += frames[done:]
            return True
    return False


def call(s: State, step: int, *arguments: Any) -> bool:
    """Run a compiled step, which a frame can only name by its index."""
    return bool(s.program.steps[step](s, *arguments))


def signal(s: State, event: str, scope: Scope) -> bool:
    handlers = s.program.triggers.get(event)
    return fire(s, handlers, scope) if handlers else False


def fire(s: State, handlers: Handlers, scope: Scope) -> bool:
    for handler in handlers:
        own = scope.copy() if handler.names else scope
        applies = handler.applies
        if (applies is None or applies(s, own)) and run(s, handler, own):
            return s.then(_fire_rest, _after(handler, handlers), scope)
    return False


def run(s: State, handler: Handler, scope: Scope, usual: Usual | None = None) -> bool:
    s.origin = handler.origin
    s.log.append(handler.record)
    deeper(s)
    if handler.writes:
        scope = scope.copy()
        if usual:
            scope.usual = usual
    halted = handler.body(s, scope)
    s.depth -= 1
    return halted


def deeper(s: State) -> None:
    s.fuel -= 1
    s.depth += 1
    if s.depth > CHAINED_RULES or s.fuel < 0:
        s.spend(0)
        raise Runaway(f"rules set each other off more than {CHAINED_RULES} deep, the limit")


def replaceable(s: State, event: str, scope: Scope, original: Frame) -> bool:
    """Do the original, which is given the scope first, unless a rule stands in for it."""
    return instead(s, s.program.replacements.get(event, ()), scope, original)


def instead(s: State, handlers: Handlers, scope: Scope, original: Frame) -> bool:
    for handler in handlers:
        own = scope.copy() if handler.names else scope
        applies = handler.applies
        if handler.index not in s.busy and (applies is None or applies(s, own)):
            s.busy += (handler.index,)
            halted = run(s, handler, own, (_after(handler, handlers), original))
            return s.then(_release) if halted else _release(s)
    operation: Callable[..., bool] = original[0]
    return operation(s, scope, *original[1:])


def as_usual(s: State, scope: Scope) -> bool:
    assert scope.usual is not None
    rest, original = scope.usual
    return instead(s, _handlers(s, rest), scope.copy(), original)


def _release(s: State) -> bool:
    s.busy = s.busy[:-1]
    return False


def _fire_rest(s: State, rest: tuple[int, ...], scope: Scope) -> bool:
    return fire(s, _handlers(s, rest), scope)


def _after(handler: Handler, handlers: Handlers) -> tuple[int, ...]:
    return tuple([each.index for each in handlers[handlers.index(handler) + 1 :]])


def _handlers(s: State, indexes: tuple[int, ...]) -> Handlers:
    return tuple(s.program.handlers[index] for index in indexes)
