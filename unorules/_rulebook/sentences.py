"""Statements as sentences: short runs are joined, and branches become short lists.

A statement that reads badly in the language's own words gets a `case` in `clause`.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from attrs import evolve

from unorules._check.plurality import is_one_player, names_someone
from unorules._rulebook.document import Item, plain
from unorules._rulebook.english import English, Picked
from unorules._rulebook.trees import CHOSEN, lifted, replaced, without_prose
from unorules._syntax import tree as t
from unorules._syntax.shapes import EVERYONE, JUST_ONE, YOU, walk
from unorules._syntax.wording.english import agree, capitalised, join, listed

_BLOCKS = t.If | t.Offer | t.ForEach | t.Repeat | t.RepeatUntil
_MOST_JOINED = 3
_THAT_PLAYER = t.Role("that player")


class Clause(NamedTuple):
    """Each predicate is written for `you`. With nobody as its subject, it stands as it is.

    Only `you` takes a `modal`.
    """

    who: t.Players | None
    predicates: Sequence[str]
    modal: str = ""

    def spoken(self, w: English, with_subject: bool = True) -> str:
        if self.who is None:
            return " and ".join(self.predicates)
        said = " and ".join(agree(each, w.is_plural(self.who)) for each in self.predicates)
        return join(w.players(self.who), self.modal, said) if with_subject else said


def full_sentence(text: str) -> str:
    return capitalised(text) + "." * (not text.endswith((".\u201d", "!\u201d", "?\u201d")))


# Blocks


def steps(w: English, block: t.Block) -> list[Item]:
    items: list[Item] = []
    for nests, lines in groupby(_lines(block), lambda line: isinstance(line, _BLOCKS)):
        if nests:
            items += (item for line in lines for item in _nested(w, line))
        else:
            stretches = groupby(_clauses(w, list(lines)), lambda each: _is_carried(w, each.line))
            runs = (run for _, said in stretches for run in _runs(list(said)))
            items.append(Item((" ".join(full_sentence(_joined(w, run)) for run in runs),)))
    return items or [Item(("Nothing happens.",))]


def under(w: English, lead: str, block: t.Block, joint: str = ",") -> Item:
    """A lead such as `if you can play`, and what follows from it."""
    if words := in_a_breath(w, block):
        return Item((full_sentence(f"{lead}{joint} {words}"),))
    return Item((f"{capitalised(lead)}:",), tuple(steps(w, block)))


def in_a_breath(w: English, block: t.Block) -> str | None:
    """A block that is short enough to be the end of a sentence."""
    lines = _lines(block) or [t.Nothing()]
    if len(lines) > _MOST_JOINED or any(isinstance(line, _BLOCKS) for line in lines):
        return None
    return _joined(w, _clauses(w, lines))


def _lines(block: t.Block) -> list[t.Statement]:
    """A choice of a player that only the last line needs is made in that line."""
    match lines := list(without_prose(block)):
        case [*before, t.Choose(who, t.PlayerChoice(how_many, group), False), last] if (
            (who, how_many, group.test, group.ranking) == (YOU, JUST_ONE, None, None)
            and not isinstance(last, _BLOCKS | t.Mark)
            and walk([last]).count(CHOSEN) == 1
        ):
            return [*before, replaced(last, CHOSEN, Picked(group))]
    return lines


def _nested(w: English, line: t.Statement) -> list[Item]:
    match line:
        case t.If(condition, body, ()):
            guard, body = lifted(condition, body)
            return [under(w, w.guard(guard or condition), body)]
        case t.Offer(who, body, ()) if len(only := _lines(body)) == 1 and not isinstance(
            only[0], _BLOCKS
        ):
            if (said := clause(w, only[0])).who == who == YOU:
                return [Item((full_sentence(said._replace(modal="may").spoken(w)),))]
        case t.ForEach(things, body):
            inside = w.but(the_card="that card") if isinstance(things, t.Cards) else w
            return [under(inside, f"in turn, for each {w.things(things, False)}", body)]
        case t.Repeat(times, body):
            return [under(w, f"do this {w.quantity(times, 'time')}", body, ":")]
        case t.RepeatUntil(condition, body):
            return [under(w, f"repeat this until {w.condition(condition)}", body, ":")]
    assert isinstance(line, t.If | t.Offer)
    return _branches(w, line)


def _branches(w: English, line: t.If | t.Offer) -> list[Item]:
    items = [under(w.but(is_optional=isinstance(line, t.Offer)), w.statement(line), line.body)]
    rest = without_prose(line.otherwise)
    while len(rest) == 1 and isinstance(branch := rest[0], t.If):
        items.append(under(w, f"otherwise, {w.guard(branch.condition)}", branch.body))
        rest = without_prose(branch.otherwise)
    if rest:
        items.append(under(w, "otherwise", rest))
    if len(items) == 2 and not any(item.items for item in items):
        return [Item((" ".join(plain(item.text) for item in items),))]
    return items


# Runs of statements


class _Said(NamedTuple):
    line: t.Statement
    clause: Clause


def _clauses(w: English, lines: list[t.Statement]) -> list[_Said]:
    return [
        _Said(line, clause(w.but(just_called=isinstance(before, t.CallColour)), line))
        for before, line in zip([None, *lines], lines, strict=False)
    ]


def _runs(said: list[_Said]) -> list[list[_Said]]:
    """A sentence follows one player, or has two short steps by different ones."""
    runs: list[list[_Said]] = []
    for before, each in zip([None, *said], said, strict=False):
        if before and len(runs[-1]) < _MOST_JOINED and _same_doer(before, each):
            runs[-1].append(each)
        else:
            runs.append([each])
    paired: list[list[_Said]] = []
    for run in runs:
        pair = [*paired[-1], *run] if paired else []
        if sum(len(each.clause.predicates) for each in pair) == 2:
            paired[-1] = pair
        else:
            paired.append(run)
    return paired


def _joined(w: English, run: list[_Said]) -> str:
    said = [
        each.clause.spoken(w, not (before and before.clause.who and _same_doer(before, each)))
        for before, each in zip([None, *run], run, strict=False)
    ]
    comma = ";" if any("," in words for words in said) else ","
    *most, last = said
    return f"{f'{comma} '.join(most)}{comma} then {last}" if most else last


def _same_doer(before: _Said, each: _Said) -> bool:
    """`the next player` may be someone else by the second line, so only a pronoun will do."""
    first, second = before.clause.who or YOU, each.clause.who or YOU
    if first == second == YOU:
        return True
    if isinstance(before.line, t.Choose) and isinstance(before.line.choice, t.PlayerChoice):
        return False
    return names_someone(first) and (second == _THAT_PLAYER or first == second == CHOSEN)


# Statements


def clause(w: English, node: t.Statement) -> Clause:
    who = getattr(node, "who", None)
    if who and not is_one_player(who):
        w = w.but(each_their_own=True)
    if words := _impersonal(w, node):
        return Clause(None, [words])
    if said := _personal(w, node):
        doer, *predicates = said
    elif deed := w.deed(node):
        doer, *predicates = deed
    else:
        return Clause(None, [w.statement(node)])
    is_forced = (
        doer == YOU and not w.is_optional and any(isinstance(n, Picked) for n in node.walk())
    )
    return Clause(doer, predicates, "must" * is_forced)


def _impersonal(w: English, node: t.Statement) -> str | None:
    match node:
        case t.TurnUp(kinds):
            cards, until = (
                ("a card", "")
                if kinds == t.Kind()
                else ("cards", f"until you find {w.a_card(kinds)}")
            )
            if w.setting_up:
                return join("start the discard pile by turning up", cards, until)
            return join(
                "turn up", cards, "from the draw pile", until, "and put it on the discard pile"
            )
        case t.PassPenalty(who):
            return f"the whole penalty passes to {w.object(who)}"
        case t.Shuffle(cards) if not isinstance(cards, t.CardRole | t.Pile) or _of_several(cards):
            return f"shuffle {w.cards(cards)} together (each place gets back as many cards)"
        case t.ShareOut(cards, among):
            return f"shuffle {w.cards(cards)} together and deal them round to {w.object(among)}"
        case t.TurnOver():
            piles = "every pile" if w.tonight.ruleset.piles else "both piles"
            return f"turn every hand and {piles} over"
        case t.Reverse():
            return "reverse the direction of play"
        case t.TakeEffect(cards):
            player = "the dealer" if w.setting_up else "you"
            pronoun = "it" if w.is_single(cards) else "them"
            return f"{w.statement(node)} as if {player} had played {pronoun}"
        case t.Show(cards, to) if to == EVERYONE:
            return f"everyone sees {w.picked(cards)}"
        case t.Chance(choice, secret):
            return _chance(w, choice) + " (without letting any player see)" * secret
        case t.Mark() if _is_carried(w, node):
            return _carrying(w, node)
        case t.Mark(None, mark):
            return join(f"switch {w.mark(mark)} on", _lasting(w, node))
        case t.Unmark(who, mark) if who == EVERYONE:
            return f"nobody is {w.mark(mark)} any more"
        case t.Unmark(None, mark):
            return f"switch {w.mark(mark)} off"
        case t.Change("divide"):
            return f"{w.statement(node)} (rounding down)"
        case t.AsUsual():
            return f"{w.usual} as usual"
    return None


def _personal(w: English, node: t.Statement) -> tuple[t.Players, *tuple[str, ...]] | None:
    """Who does it, and what they do."""
    match node:
        case t.Draw(who, _, manners):
            if "all at once" in manners:
                return who, drawing(w, node), "take them all together"
            return who, drawing(w, node)
        case t.Owe(who, t.Number() as count, "turns"):
            return who, f"face a penalty of {w.quantity(count, 'missed turn')}"
        case t.Owe(who, extent):
            draw = drawing(w, t.Draw(who, extent))
            if not w.tonight.penalties_cost_the_turn:
                return who, f"{draw} as a penalty"
            is_a_draw_card = w.the_card == "this card"
            return who, draw + " as a penalty" * (not is_a_draw_card), _missing(w, who)
        case t.LoseTurns(who, t.Literal(1)):
            return who, _missing(w, who)
        case t.LoseTurns(who, count):
            return who, f"miss {w.quantity(count, 'turn')}"
        case t.CallColour(who):
            return who, f"call the next {w.colour_word()}"
        case t.GoNext(who) if w.setting_up:
            return who, "go first"
        case t.GoNext(t.Role("you")) if w.just_played:
            return YOU, "take another turn"
        case t.Discard(who, cards):
            return who, f"put {w.picked(cards)} under the top card"
        case t.PassCards(who, cards, t.Neighbour("after", t.Role("they"))):
            return who, f"pass {w.cards(cards)} one seat on in the direction of play"
        case t.Show(cards, t.Role() as to):
            return to, f"look at {w.picked(cards)} in private"
        case t.Mark() if call := w.tonight.call_made_by(node):
            return YOU, f"count as having made the {w.action(call)} call"
        case t.Mark(t.Players() as who, mark):
            return who, join("become", w.mark(mark), _lasting(w, node))
        case t.Unmark(t.Players() as who, mark):
            return who, f"are no longer {w.mark(mark)}"
        case t.DealNext(who):
            return who, "deal the next round"
        case t.Outcome(who, "finish"):
            return who, "finish, in the best place that is still free"
    return None


def drawing(w: English, node: t.Draw) -> str:
    is_open = "face up" in node.manners
    # Nothing sets a foul apart unless a rule looks at the cause of a draw.
    is_foul = "for a foul" in node.manners and any(each.cause for each in w.tonight.each(t.Event))
    verb, foul = "turn up" if is_open else "draw", "for a foul" * is_foul
    foul = "as part of a penalty" if "for a penalty" in node.manners else foul
    match node.extent:
        case t.AboutCards(t.CardRole("drawn card"), test):
            has_wilds = isinstance(test, t.HasColour) and None in w.tonight.deck.colour
            until = f"until one {w.test(test, False)}" + " (wilds don\u2019t count)" * has_wilds
        case t.Test() as condition:
            until = f"until {w.condition(condition)}"
        case count:
            return join("draw", w.quantity(count, "card"), "face up" * is_open, foul)
    return join(verb, "cards", "from the draw pile" * is_open, foul, until)


def _of_several(cards: t.Cards) -> bool:
    return isinstance(cards, t.Pile) and cards.of is not None and not is_one_player(cards.of)


def _missing(w: English, who: t.Players) -> str:
    return f"miss {'your' if who == YOU else 'their'} turn"


def _lasting(w: English, node: t.Mark) -> str:
    return join(
        w.duration(node.duration, node.who) if node.duration else None, "(in secret)" * node.secret
    )


def _is_carried(w: English, line: t.Statement) -> bool:
    return isinstance(line, t.Mark) and line.mark.key in w.tonight.carried


def _carrying(w: English, node: t.Mark) -> str:
    carried, who = w.tonight.carried[node.mark.key], node.who
    if not carried.is_once:
        lasting = _lasting(w, node) or "for the rest of the round"
        return f"{lasting}, {w.players(who) if who else 'players'} {carried.words}"
    if carried.follows_an_owner:
        subject = w.owner(who) if who else "anyone\u2019s"
    else:
        subject = w.players(who) if who else "anyone"
    span = node.duration.span if isinstance(node.duration, t.UntilEnd) else "round"
    return f"in this {span}, the next time {subject} {carried.words}"


def _chance(w: English, choice: t.Choice) -> str:
    if not isinstance(choice, t.ListedChoice) or not any(a.weight for a in choice.alternatives):
        return f"pick at random {w.choice(choice)}"
    weights = [w.value(each.weight or t.Literal(1)) or 0 for each in choice.alternatives]
    odds = (
        f"{w.alternative(evolve(each, weight=None))} ({weight} in {sum(weights)})"
        for each, weight in zip(choice.alternatives, weights, strict=True)
    )
    return f"pick at random, with these chances, {listed(odds, 'or')}"
