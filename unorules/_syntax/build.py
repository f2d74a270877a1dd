"""From Lark's parse tree of one line to a typed tree.

An alias in the grammar names a builder below, or else the tree class that takes its children as
they come. Builders spell out the short forms, and fill in what a sentence leaves unsaid.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from attrs import evolve
from lark import Token, Tree

from unorules import _limits
from unorules._diagnostics import NOWHERE, Diagnostic, Span
from unorules._errors import RuleError
from unorules._syntax import tree as t
from unorules._syntax.lexer import BARE, NUMERIC, QUOTED
from unorules._syntax.shapes import conjuncts
from unorules._syntax.words import NUMERALS, Word, cut

_GRAMMAR_DEPTH = 3 * _limits.DEPTH
_NAMES = frozenset((*QUOTED, *BARE, "CARD_NUMBER", "TYPED_CARD"))


def build(
    parsed: Tree[Token] | Token | None, words: Sequence[Word], line: Span, depth: int = 0
) -> Any:
    if parsed is None:
        return None
    if isinstance(parsed, Token):
        return _leaf(parsed, words[parsed.column : parsed.end_column], line)
    meta = parsed.meta
    at = line if meta.empty else _span(words[meta.column], words[meta.end_column - 1], line)
    if depth > _GRAMMAR_DEPTH:
        message = f"phrases are nested more than {_limits.DEPTH} deep, which is the limit"
        raise RuleError([Diagnostic(message, at)])
    children = [build(child, words, line, depth + 1) for child in parsed.children]
    name = str(parsed.data)
    if name == "colours":
        children[0] = "suit" if line.source[at.column - 1] in "sS" else "colour"
    return _placed(_builder(name)(*children), at)


@cache
def _builder(alias: str) -> Any:
    return BUILDERS.get(alias) or getattr(t, alias.title().replace("_", ""))


def _leaf(token: Token, words: Sequence[Word], line: Span) -> Any:
    if token.type in NUMERIC:
        number = int(NUMERALS.get(words[0].stem, words[0].text))
        at = _span(words[0], words[0], line)
        return t.Name(str(number), at=at) if token.type in _NAMES else number
    if token.type in _NAMES:
        return t.Name(" ".join([word.text for word in words]), at=_span(words[0], words[-1], line))
    return token.value


def _span(first: Word, last: Word, line: Span) -> Span:
    return Span(line.file, line.line, first.column, last.end, line.source)


def _placed(built: Any, at: Span) -> Any:
    """Give the span to the node and to whatever its builder made up."""
    if isinstance(built, t.Node) and not built.at.file:
        object.__setattr__(built, "at", at)
        for child in built.children():
            _placed(child, at)
    return built


def _setting(value: int | str) -> int | bool:
    return value if isinstance(value, int) else value == "yes"


def _last_word(phrase: str) -> str:
    return phrase.rpartition(" ")[2]


def _matching(kinds: t.Kinds, among: t.Cards) -> t.Cards:
    return among if kinds == t.Kind() else t.Matching(kinds, among)


def _narrowed(cards: t.Cards, test: t.Test) -> t.Cards:
    match cards:
        case t.Matching(t.Kind(test=None) as kind, among):
            return t.Matching(evolve(kind, test=test), among)
    return t.Matching(t.Kind(test=test), cards)


def _kind(colour: t.Name | None, noun: str | t.Name, test: t.Test | None) -> t.Kind:
    if isinstance(noun, t.Name):
        return t.Kind(colour, symbol=noun, test=test)
    return t.Kind(colour, "wild card" if noun == "wild" else noun, test=test)


def _quantity(count: t.Number, things: t.Things | None) -> t.Number:
    if things is None:
        return count
    return (
        t.Count(things) if count == t.Literal(1) else t.Arithmetic(count, "times", t.Count(things))
    )


def _permission(way: str) -> Callable[[str, t.Kinds], t.Permission]:
    return lambda mode, kinds: t.Permission(mode, way, kinds)


def _only(way: str) -> Callable[[t.Kinds], t.Permission]:
    return lambda kinds: t.Permission("may not", way, t.Kind(test=t.Not(t.IsKind(kinds))))


def _holds_all(amount: t.Comparison, kinds: t.Kinds, *more: t.Holds) -> t.HoldsAll:
    """In `a 1, a 2 and a 3` the comma means `and`, though alone it would mean `or`."""
    holdings = []
    for held in (t.Holds(amount, kinds), *more):
        if isinstance(held.kinds, t.Either) and not _has_word(held.kinds, "or"):
            holdings += [t.Holds(held.amount, each) for each in held.kinds.kinds]
        else:
            holdings.append(held)
    return t.HoldsAll(tuple(holdings))


def _has_word(node: t.Node, stem: str) -> bool:
    words = (word for word in cut(node.at)[0] if node.at.column <= word.column < node.at.end)
    return any(word.stem == stem for word in words)


def _remember(
    what: t.Memorable,
    who: t.Players | None,
    mark: t.Name,
    duration: t.Duration | None,
    secret: str | None,
) -> t.Remember:
    match what:
        # Here `your "Skip"` is a card. A counter is `the "lives" of you`.
        case t.Measure(of, t.Named(name)) if of.at.column < name.at.column:
            what = t.Matching(t.Kind(symbol=name, at=name.at), t.Hand(of, at=what.at), at=what.at)
    return t.Remember(who, mark, what, duration, bool(secret))


def _guarded(part: t.Permission, condition: t.Test) -> t.Permission:
    if part.condition is None:
        return evolve(part, condition=condition)
    return evolve(part, condition=t.AllOf((*conjuncts(condition), part.condition)))


def _swapped(node: Any, old: t.Node, new: t.Node) -> Any:
    """Cards with one owner put for another."""
    if node == old:
        return new
    if isinstance(node, t.Hand):
        return evolve(node, of=_swapped(node.of, old, new))
    if isinstance(node, t.Matching | t.First | t.Random | t.Extreme):
        return evolve(node, among=_swapped(node.among, old, new))
    return node


def _own(who: t.Players, cards: t.Cards) -> t.Cards:
    """Cards with no owner named are those of the sentence's subject."""
    owned: t.Cards = _swapped(cards, _SUBJECT, t.Role("you" if who == t.Role("you") else "they"))
    return owned


def _choice_of(who: t.Players, choice: t.Choice) -> t.Choice:
    return (
        evolve(choice, cards=_own(who, choice.cards))
        if isinstance(choice, t.CardChoice)
        else choice
    )


def _number_is(relation: str, cards: t.Cards) -> t.Test:
    return t.AttributeIs("number", t.Comparison(relation, t.Total("number", cards)))


def _about(kind: Callable[[Any, t.Test], t.Test]) -> Callable[[Any, t.Test], t.Test]:
    """The grammar shares its tests with clauses, where alone one may begin with `whose`."""

    def about(subject: t.Node, test: t.Test) -> t.Test:
        first = test.tests[0] if isinstance(test, t.AllOf | t.AnyOf) else test
        if first.at.source[first.at.column - 1 :].casefold().startswith("whose"):
            hint = "Write: if your score is 5\nOr: if the number on the top card is 5"
            raise RuleError([Diagnostic("this test has no verb", first.at, hint)])
        return kind(subject, test)

    return about


def _counter(
    name: t.Name, holder: str | None, start: t.Number | None, span: str | None, secret: str | None
) -> t.Counter:
    return t.Counter(
        name, _last_word(holder or "table"), start, _last_word(span or "round"), bool(secret)
    )


def _claim(mode: str, kinds: t.Kinds, face_down: str | None, claimed: t.Kinds) -> t.Claim:
    if mode != "may":
        hint = "To rule out the usual way, add a line such as: you may not play a 7 face up"
        raise RuleError([Diagnostic('"as" goes only with "you may play"', claimed.at, hint)])
    return t.Claim(kinds, bool(face_down), claimed)


def _way_up(mode: str, kinds: t.Kinds, way: str) -> t.Permission:
    if mode != "may not":
        hint = "To allow it, say as what: you may play a 7 face down as any card"
        raise RuleError([Diagnostic(f'"{way}" by itself goes only with "may not"', kinds.at, hint)])
    test = t.FaceDown() if way == "face down" else t.Not(t.FaceDown())
    return t.Permission(mode, "play", kinds, t.AboutCards(t.CardRole("this card"), test))


def _answer(answer: t.Face | t.Name) -> t.Deed:
    if isinstance(answer, t.Face):
        return t.Deed(_SOMEONE, "chooses", (answer,))
    return t.Deed(_SOMEONE, "chooses", name=answer)


def _hand(who: t.Name, *held: t.Face | int) -> t.Lay:
    faces = tuple(each for each in held if isinstance(each, t.Face))
    counts = [each for each in held if isinstance(each, int)]
    return t.Lay("holds", who, faces, number=sum(counts) if counts else None)


def _symbol_range(first: t.Name, last: t.Name) -> t.SymbolRange:
    return t.SymbolRange(int(first.text), int(last.text))


def _tuple(*items: Any) -> tuple[Any, ...]:
    return items


_SOMEONE = t.Name("")
_SUBJECT = t.Role("subject")

BUILDERS: dict[str, Callable[..., Any]] = {
    "listed": _tuple,
    "symbols": _tuple,
    # Declarations
    "fine_print": lambda: t.Prose("fine print", t.Name("")),
    "symbol_range": _symbol_range,
    "player_range": lambda fewest, most: t.PlayerRange(fewest, fewest if most is None else most),
    "colours": lambda word, names, back: t.Colours(word, names, bool(back)),
    "card_declaration": lambda symbols, facts=None: t.CardDeclaration(symbols, facts or ()),
    "in_each_colour": lambda count: t.CardFact("in each colour", count),
    "in_colour": lambda count, colour: t.CardFact("in", count, colour),
    "wild_copies": lambda count: t.CardFact("wild", count),
    "points": lambda points: t.CardFact("points", points),
    "value": lambda value: t.CardFact("value", value),
    "tag": lambda tag: t.CardFact("tagged", name=tag),
    "on_side": t.CardFact,
    "acts_last": lambda: t.CardFact(t.ACTS_LAST),
    "option": lambda name, default, low, high: t.Option(name, _setting(default), low, high),
    "set_option": lambda name, value, guard=None: t.SetOption(name, _setting(value), guard),
    "counter": _counter,
    "pile_declaration": lambda kind, names, holder, face_up, start: t.PileDeclaration(
        kind, names, _last_word(holder or "table"), bool(face_up), start
    ),
    "rule": lambda name, order, others: t.Rule(name, order, others or ()),
    # The parts of a rule
    "effect": lambda kinds, as_well, condition: t.Effect(kinds, bool(as_well), condition),
    "guarded": _guarded,
    "guarded_first": lambda condition, part: _guarded(part, condition),
    "may": lambda: "may",
    "may_not": lambda: "may not",
    "must": lambda: "must",
    "may_play_on": lambda mode, kinds, under: t.Permission(
        mode, "play", kinds, t.AboutCards(t.CardRole("top card"), t.IsKind(under))
    ),
    "may_play_on_pile": lambda mode, kinds, pile: t.Permission(
        mode, "play", kinds, t.PileIs(pile, "in play")
    ),
    "claim": _claim,
    "may_play_way_up": _way_up,
    "may_play": _permission("play"),
    "may_jump": _permission("jump"),
    "may_answer": _permission("answer"),
    "may_add": _permission("add"),
    "only_play": _only("play"),
    "only_answer": _only("answer"),
    "sight": lambda backs, cards: t.Sight(bool(backs), cards),
    "table_event": t.Event,
    "card_event": lambda who, name, kinds, cause=None: t.Event(name, who, kinds, cause=cause),
    "use_event": lambda who, name, action: t.Event(name, who, action=action),
    "player_event": lambda who, name: t.Event(name, who),
    "caused_event": lambda who, words, by: t.Event(words.rpartition(" ")[0], who, by=by),
    "hold_event": lambda who, holding: t.Event("hold", who, holding=holding),
    "effect_event": lambda kinds: t.Event("the effect", kinds=kinds),
    "drawing_event": lambda who, cause: t.Event("drawing a card", who, cause=cause),
    # Statements
    "if_then": lambda condition, statement: t.If(condition, (statement,)),
    "offer_then": lambda who, statement: t.Offer(who, (statement,)),
    "draw_until": lambda who, manners, condition: t.Draw(who, condition, manners),
    "owe_cards": t.Owe,
    "owe_turns": lambda who, count: t.Owe(who, count, "turns"),
    "owe_until": t.Owe,
    "lose_turn": lambda who: t.LoseTurns(who, t.Literal(1)),
    "choose": lambda who, choice, secret: t.Choose(who, _choice_of(who, choice), bool(secret)),
    "name_a_card": lambda who, kinds, secret: t.Choose(who, t.FaceChoice(kinds), bool(secret)),
    "chance": lambda choice, secret: t.Chance(_choice_of(t.Role("you"), choice), bool(secret)),
    "move_cards": lambda cards, *to: t.MoveCards(_own(t.Role("you"), cards), *to),
    "discard": lambda who, cards: t.Discard(who, _own(who, cards)),
    "pass_cards": lambda who, cards, to: t.PassCards(who, _own(who, cards), to),
    "play_cards": lambda who, cards: t.PlayCards(who, _own(who, cards)),
    "some_of": lambda count, kinds, among: t.First(count, _matching(kinds, among)),
    "random_of": lambda count, kinds, among: t.Random(count, _matching(kinds, among)),
    "some_of_own": lambda count, kinds: t.First(count, _matching(kinds, t.Hand(_SUBJECT))),
    "random_of_own": lambda count, kinds: t.Random(count, _matching(kinds, t.Hand(_SUBJECT))),
    "lose_points": lambda who, count, things: t.Change(
        "subtract", t.Measure(who, t.BuiltIn("score")), _quantity(count, things)
    ),
    "mark": lambda who, mark, duration, secret: t.Mark(who, mark, duration, bool(secret)),
    "remember": _remember,
    "set_to": lambda target, operand: t.Change("set", target, operand),
    "add_to": lambda operand, target: t.Change("add", target, operand),
    "subtract_from": lambda operand, target: t.Change("subtract", target, operand),
    "quantity": _quantity,
    "one": lambda: t.Literal(1),
    "one_player_choice": lambda one: t.PlayerChoice(t.HowMany("exactly", t.Literal(1)), one.group),
    "matching_choice": lambda many, kinds, among: t.CardChoice(
        many, _matching(kinds, among or t.Hand(_SUBJECT))
    ),
    "listed_choice": lambda *alternatives: t.ListedChoice(alternatives),
    "exactly": lambda number: t.HowMany("exactly", number),
    "up_to": lambda number: t.HowMany("up to", number),
    "all_but": lambda number: t.HowMany("all but", number),
    "any_number": lambda: t.HowMany("any"),
    "table": lambda: None,
    "until_end": lambda span: t.UntilEnd(_last_word(span)),
    "until_move": lambda *moves: t.UntilMove(
        tuple(t.Name(move) if isinstance(move, str) else move for move in moves)
    ),
    # Conditions
    "about_players": _about(t.AboutPlayers),
    "about_cards": _about(t.AboutCards),
    "all_of": lambda *tests: t.AllOf(tests),
    "any_of": lambda *tests: t.AnyOf(tests),
    "other_colour": lambda left, right: t.SameColour(left, right, same=False),
    "is_empty": lambda cards: t.ThereIs(t.Comparison("exactly", t.Literal(0)), cards),
    "is_not_empty": lambda cards: t.ThereIs(t.Comparison("at least", t.Literal(1)), cards),
    "pile_is": lambda pile, state: t.PileIs(pile, state.removeprefix("is ")),
    "table_unmarked": lambda mark: t.Not(t.TableMarked(mark)),
    "not_turn_of": lambda players: t.Not(t.TurnOf(players)),
    "equal": lambda number: t.Comparison("exactly", number),
    "unequal": lambda number: t.Comparison("not", number),
    "multiple": lambda number: t.Comparison("a multiple of", number),
    "some": lambda: t.Comparison("at least", t.Literal(1)),
    "so_many": lambda relation, count: t.Comparison(relation or "exactly", t.Literal(count)),
    "none": lambda: t.Comparison("exactly", t.Literal(0)),
    # Players
    "by_age": lambda words: t.Quantified(
        "the", t.Group("player", t.Ranking("oldest" in words, t.BuiltIn("age")))
    ),
    "beside": lambda owner, side: t.Neighbour(side, owner),
    "has_used": lambda action, period: t.HasUsed(action, _last_word(period)),
    "another_player": lambda ranking, test: t.Quantified(
        "a", t.Group("other player", ranking, test)
    ),
    "rank_by_cards": lambda most, kinds: t.Ranking(most.endswith("most"), kinds),
    "rank_by_measure": lambda highest, by: t.Ranking(highest.endswith("highest"), by),
    "your": lambda: t.Role("you"),
    "their": lambda: t.Role("they"),
    "holds_most": lambda most, kinds: t.IsPlayer(
        t.Quantified("a", t.Group("player", t.Ranking(most.endswith("most"), kinds)))
    ),
    "holds_another": lambda kinds: t.Holds(None, kinds),
    "holds_all": _holds_all,
    "holds_named": lambda: t.Holds(
        t.Comparison("at least", t.Literal(1)), t.Kind(test=t.Twin(t.CardRole("named card"), True))
    ),
    "chose_player": t.Chose,
    "chose_card": t.Chose,
    "chose_option": t.Chose,
    # Cards
    "this_card": lambda: t.CardRole("this card"),
    "owned": lambda owner, kinds: _matching(kinds, t.Hand(owner)),
    "table_pile": lambda name: t.Pile(None, name),
    "chosen_pile": lambda: t.CardRole("chosen pile"),
    "kind_in": _matching,
    "top_of": lambda cards: t.First(t.Literal(1), cards),
    "every_one_of": lambda cards: evolve(cards, at=NOWHERE),
    "half_of": lambda cards, way: t.First(t.Half(t.Count(cards), way.endswith("up")), cards),
    "narrowed": _narrowed,
    "extreme": lambda cards, highest, by: t.Extreme(cards, highest.endswith("highest"), by),
    "either": lambda *kinds: t.Either(kinds),
    "kind": _kind,
    "is_colour": lambda name: t.HasColour(t.ColourName(name)),
    "higher_than": lambda cards: _number_is("more than", cards),
    "lower_than": lambda cards: _number_is("fewer than", cards),
    "has_parity": lambda parity: t.AttributeIs("number", t.Comparison(parity)),
    "is_colours": lambda *names: t.IsKind(t.Either(tuple(map(t.Kind, names)))),
    "is_role": lambda role: t.Twin(t.CardRole(role), same=True),
    # Numbers and colours
    "measure_of": lambda quality, players: t.Measure(players, quality),
    "total": lambda words, cards: t.Total(words.split()[1], cards),
    "sum_of": lambda cards: t.Total("number", cards),
    "peak": lambda words, by, cards: t.Peak(words.endswith("highest"), by, cards),
    "half": lambda number, way: t.Half(number, way.endswith("up")),
    "colour_in_force": lambda: t.ColourRole("the colour in force"),
    # Examples
    "playing": lambda files, players: t.Playing(files or (), players),
    "seed": lambda seed: t.Lay("the seed", number=seed),
    "lay_pile": lambda pile, faces: t.Lay(pile, faces=faces),
    "lay_table_pile": lambda name, faces: t.Lay("pile", faces=faces, pile=name),
    "lay_own_pile": lambda who, name, faces: t.Lay("pile", who, faces, pile=name),
    "lay_hand": _hand,
    "typed_face": lambda words: t.Face(None, words, typed=True),
    "aged": lambda who, age: t.Lay("is aged", who, number=age),
    "lay_colour": lambda colour: t.Lay("the colour", colour=colour),
    "to_move": lambda who: t.Lay("is to move", who),
    "lay_table": t.Lay,
    "does": lambda who, deed: evolve(deed, who=who, at=NOWHERE),
    "joins": lambda who: t.Deed(who, "joins"),
    "leaves": lambda who: t.Deed(who, "leaves"),
    "reports": lambda name, who, target: t.Deed(who, "reports", name=name, target=target),
    "plays": lambda faces, pile, claimed: t.Deed(_SOMEONE, "plays", faces, pile, None, claimed),
    "itself": lambda: t.Name("itself"),
    "chooses": _answer,
    "takes": lambda: t.Deed(_SOMEONE, "takes"),
    "uses_action": lambda name, target: t.Deed(_SOMEONE, "uses", name=name, target=target),
    "expect_allowed": lambda who, deed: t.ExpectMove(evolve(deed, who=who), True),
    "expect_refused": lambda who, deed: t.ExpectMove(evolve(deed, who=who), False),
    "expect_seen": lambda viewer, faces, who: t.ExpectHand(who, faces, viewer),
    "expect_unseen": lambda viewer, who: t.ExpectHand(who, (), viewer),
}
