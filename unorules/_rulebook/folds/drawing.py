"""The draw on your turn: when you may make it, and what follows."""

from __future__ import annotations

from collections.abc import Iterator

from unorules._rulebook.english import English
from unorules._rulebook.folds.pool import Fold, Pool
from unorules._rulebook.passages import for_all, for_referees
from unorules._rulebook.sentences import drawing
from unorules._rulebook.trees import about_you, without_prose
from unorules._syntax import tree as t
from unorules._syntax.shapes import YOU

_ONLY_IF_STUCK = 'if you can play, you may not use "draw"'
ONLY_THAT_CARD = (
    'if you have used "draw" this turn, you may not play a card that is not the drawn card'
)
_ENDS_UNLESS_IT_FITS = 'when you use "draw", if you cannot play: your turn ends'
_ENDS = 'when you use "draw": your turn ends'
_MAY_PASS = 'action "pass" on your turn, if you have used "draw" this turn: your turn ends'
_UNTIL_IT_FITS = t.AboutCards(t.CardRole("drawn card"), t.Playable())


def fold_drawing(pool: Pool) -> Iterator[Fold]:
    if sum(each.name.key == "draw" for each in pool.tonight.each(t.Action)) != 1:
        return
    for rule, action in pool.each(t.Action):
        match action.name.key, action.timing, action.naming, without_prose(action.body):
            case "draw", "on your turn", None, (t.Draw(who, _, ()) as draw,) if (
                who == YOU and about_you(action.condition) == [t.Not(t.HasUsed(action.name))]
            ):
                stuck, only = pool.find(_ONLY_IF_STUCK), pool.find(ONLY_THAT_CARD)
                endings = {
                    n: found
                    for n in (_ENDS, _ENDS_UNLESS_IT_FITS, _MAY_PASS)
                    if (found := pool.find(n))
                }
                ending = next(iter(endings), "")
                # With an exception it is told on its own as well, which this must not gainsay.
                only_that = bool(pool.find(ONLY_THAT_CARD, excepted=True))
                said = _told(English(pool.tonight), draw, bool(stuck), only_that, ending)
                rules = pool.take([(rule, action), stuck, only, endings.get(ending)])
                again = for_referees(not ending and "You draw only once in a turn.")
                yield Fold("a-turn", "Drawing", rules, [for_all(*said), again], "first move")


def _told(w: English, draw: t.Draw, if_stuck: bool, only_that: bool, ending: str) -> list[str]:
    until_it_fits = draw.extent == _UNTIL_IT_FITS
    if until_it_fits:
        deed = "draw until you can" if if_stuck else "draw until you get a card that fits"
    else:
        deed = drawing(w, draw)
    opening = (
        f"If you can\u2019t play, {deed}" if if_stuck else f"Instead of playing, you may {deed}"
    )
    card = "that card" if until_it_fits or draw.extent == t.Literal(1) else "the last card drawn"
    closing = ["Never draw while you can play."] * if_stuck
    if ending == _ENDS:
        return [f"{opening}. That ends your turn.", *closing]
    if ending == _MAY_PASS:
        playable = card + " if it fits" * (not until_it_fits) if only_that else "any card that fits"
        return [f"{opening}. Then play {playable}, or say that you pass.", *closing]
    if not ending:
        return [f"{opening}.", f"Then you may play no card but {card}." * only_that, *closing]
    if until_it_fits:
        return [f"{opening}, and play {card if only_that else 'a card'}.", *closing]
    then = f"If {card} fits, you must play it." if only_that else "If you can then play, you must."
    return [f"{opening}.", then, "If not, your turn ends.", *closing]
