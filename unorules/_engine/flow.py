"""Running rules: triggers, replacements, and how deep they may go."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from unorules import _limits
from unorules._engine.codes import A_CALL, NONE
from unorules._engine.program import Handler, Handlers
from unorules._engine.state import Frame, Runaway, Scope, State

_FEW_FRAMES: Final = 16
SHALLOW: Final = 8 * _limits.CHAINED_RULES * A_CALL
"""Each rule takes more calls than this allows it, so neither limit is passed short of here."""


def signal(s: State, handlers: Handlers, seat: i64) -> bool:
    """An event that has only a `you`."""
    return not handlers.needs & s.lacks and fire(s, s.program.scopes[seat], handlers)


def fire(s: State, scope: Scope, handlers: Handlers) -> bool:
    s.fuel -= handlers.cost
    for handler in handlers.each:
        if not handler.needs & s.lacks:
            guard = handler.guard
            if (guard is None or guard.holds(s, scope, NONE)) and run(s, scope, handler):
                rest = _after(handler, handlers)
                return s.then(fire_later, scope, rest) if rest else True
    return False


def fire_later(s: State, scope: Scope, indexes: tuple[i64, ...]) -> bool:
    return fire(s, scope, _named(s, indexes))


def then_fire(s: State, scope: Scope, handlers: Handlers) -> bool:
    """After a question. A frame names only the handlers, since their list might betray a card."""
    if handlers.each:
        s.then(fire_later, scope, tuple([handler.index for handler in handlers.each]))
    return True


def run(s: State, scope: Scope, handler: Handler) -> bool:
    if handler.writes:
        scope = scope.copy()
        if handler.naming is not None:  # Its condition named a player, and now does so for good.
            handler.naming.holds(s, scope, NONE)
    s.origin = handler.origin
    s.fuel -= handler.cost
    s.depth += handler.weight
    if s.depth > SHALLOW or s.fuel < 0:
        check_depth(s)
    heard = NONE if s.log is None else s.log.heard
    stopped = handler.body.run(s, scope, NONE)
    if s.log is not None:
        s.log.ran(s, handler.origin, scope.you, stopped or handler.replaces or s.log.heard > heard)
    s.depth -= handler.weight
    return stopped


def check_depth(s: State) -> None:
    """We count our own depth, since compiled code would overflow its stack with no error."""
    if s.depth % A_CALL > _limits.CHAINED_RULES:
        raise Runaway(f"rules set each other off more than {_limits.CHAINED_RULES} deep, the limit")
    if s.depth // A_CALL > _limits.NESTED_CALLS:
        raise Runaway("rules set each other off too deeply")
    s.spend(0)


def first_to_apply(s: State, scope: Scope, handlers: Handlers) -> Handler | None:
    """A replacement that is running is passed over."""
    s.fuel -= handlers.cost
    for handler in handlers.each:
        if not handler.needs & s.lacks and handler.index not in s.busy:  # noqa: SIM102
            if handler.guard is None or handler.guard.holds(s, scope, NONE):
                return handler
    return None


def stand_in(s: State, scope: Scope, handler: Handler, among: Handlers, usual: Frame) -> bool:
    scope = scope.copy()
    scope.unasked, scope.usual = _after(handler, among), usual
    s.busy += (handler.index,)
    return s.then(_release, scope) if run(s, scope, handler) else _release(s, scope)


def replaceable(
    s: State, scope: Scope, handlers: Handlers, step: Callable[..., bool], *arguments: object
) -> bool:
    """Take the step, unless a rule stands in for it. The frame's own scope is never read."""
    return _instead(s, scope, handlers, Frame(step, s.program.scopes[0], arguments))


def as_usual(s: State, scope: Scope) -> bool:
    assert scope.usual is not None
    heard = 0 if s.log is None else s.log.heard
    stopped = _instead(s, scope.copy(), _named(s, scope.unasked), scope.usual)
    if s.log is not None:
        s.log.heard = heard  # What would have happened anyway is not this rule's doing.
    return stopped


def _instead(s: State, scope: Scope, handlers: Handlers, usual: Frame) -> bool:
    handler = first_to_apply(s, scope, handlers)
    return usual.run(s, scope) if handler is None else stand_in(s, scope, handler, handlers, usual)


def _release(s: State, scope: Scope) -> bool:
    s.busy = s.busy[:-1]
    return False


def _after(handler: Handler, handlers: Handlers) -> tuple[i64, ...]:
    each = handlers.each
    return () if handler is each[-1] else tuple([n.index for n in each[each.index(handler) + 1 :]])


def _named(s: State, indexes: tuple[i64, ...]) -> Handlers:
    return Handlers([s.program.handlers[index] for index in indexes])


def resume_effect(s: State, scope: Scope, index: i64, at: i64, items: tuple[i64, ...]) -> bool:
    return s.program.effects[index].resume(s, scope, at, items)


def resume(s: State) -> bool:
    """Run the frames, now that the question is answered."""
    if len(s.frames) > _FEW_FRAMES:  # Questions that set off questions would pile up for ever.
        s.spend(sum([frame.size() for frame in s.frames]))
    frames, s.frames, s.question = s.frames, [], None
    for done, frame in enumerate(frames):
        if frame.run(s, frame.scope):
            s.frames += frames[done + 1 :]
            return True
    return False
