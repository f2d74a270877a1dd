"""Running things in order: frames, triggers and replacements."""

from __future__ import annotations

from typing import Any

from unorules import _limits
from unorules._engine.program import Handler, Handlers
from unorules._engine.state import Frame, Runaway, Scope, State


def in_order(s: State, *frames: Frame) -> bool:
    for done, (operation, *arguments) in enumerate(frames, 1):
        if operation(s, *arguments):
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
        own = scope.copy() if handler.writes else scope
        if (handler.applies is None or handler.applies(s, own)) and run(s, handler, own):
            return s.then(_fire_rest, _after(handler, handlers), scope)
    return False


def run(s: State, handler: Handler, scope: Scope) -> bool:
    s.origin = handler.origin
    s.log.append(("rule", handler.origin, None, None))
    deeper(s)
    halted = handler.body(s, scope)
    s.depth -= 1
    return halted


def deeper(s: State) -> None:
    s.spend()
    s.depth += 1
    if s.depth > _limits.CHAINED_RULES:
        raise Runaway(f"rules set each other off more than {_limits.CHAINED_RULES} deep, the limit")


def replaceable(s: State, event: str, scope: Scope, original: Frame) -> bool:
    """Do the original, which is given the scope first, unless a rule stands in for it."""
    return instead(s, s.program.replacements.get(event, ()), scope, original)


def instead(s: State, handlers: Handlers, scope: Scope, original: Frame) -> bool:
    for handler in handlers:
        own = scope.copy() if handler.writes else scope
        if handler.index not in s.busy and (handler.applies is None or handler.applies(s, own)):
            if handler.writes:
                own.usual = _after(handler, handlers), original
            s.busy += (handler.index,)
            return s.then(_release) if run(s, handler, own) else _release(s)
    return bool(original[0](s, scope, *original[1:]))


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
    return tuple(each.index for each in handlers[handlers.index(handler) + 1 :])


def _handlers(s: State, indexes: tuple[int, ...]) -> Handlers:
    return tuple(s.program.handlers[index] for index in indexes)
