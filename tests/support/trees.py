"""Hypothesis strategies for every tree that a rule file can spell, sensible or not.

`of(kind)` gives nodes of a class or of its subclasses. `RECIPES` has the fields of each class.
"""

from functools import cache

from hypothesis import strategies as st

from unorules._syntax import tree as t

ROLES = (
    *("next player", "previous player", "current player", "chosen player", "dealer", "attacker"),
    *(
        "loser",
        "victim",
        "winner",
        "player of the top card",
        "player who has been out of cards longest",
    ),
)
CARD_ROLES = (
    *("top card", "covered card", "penalty card", "drawn card", "chosen card", "cards drawn"),
    *("cards played", "draw pile", "discard pile", "discards", "cards set aside", "named card"),
)
DESTINATIONS = (
    *("onto the draw pile", "under the draw pile", "onto the discard pile"),
    *("under the top card", "aside"),
)
BOUNDS = ("exactly", "at least", "at most", "more than", "fewer than")
ATTRIBUTES = ("number", "value", "points")
SPANS = ("turn", "round", "match")
CAUSES = (None, "for your turn", "for a penalty", "for a foul", "for an effect")
FACTS = (
    *(t.AboutPlayers, t.AboutCards, t.Compare, t.SameColour, t.ThereIs, t.TableMarked),
    *(t.IsRemembered, t.Switched, t.WasChosen, t.TurnOf, t.TableState, t.PileIs),
)
DENIABLE_OF_PLAYERS = (
    *(t.Holds, t.Owes, t.CanPlay, t.CanPlayDownTo, t.HasUsed, t.HasWon, t.Marked, t.Standing),
    *(t.IsPlayer, t.Chose, t.HoldsAll),
)
DENIABLE_OF_CARDS = (
    *(t.IsKind, t.HasColour, t.HasSymbol, t.Twin, t.Playable, t.Tagged, t.Played, t.JustPlayed),
    *(t.FaceDown, t.Bluff, t.Really),
)


def word(*words):
    return st.sampled_from(words)


def names(*texts):
    return word(*map(t.Name, texts))


def some(items, fewest=1, most=3):
    return st.lists(items, min_size=fewest, max_size=most).map(tuple)


def maybe(items):
    return st.none() | items


integers = word(1, 0, 2, 8, 11, 250, -3)
counts = word(1, 2, 8, 32)
texts = names("lives", "uno", "Ann's # 2: ok?", "\u00d6lk\u00e4nnchen \u4e2d", "the next player")
symbols = names("7", "8", "0", "Skip", "Ace", "Wild Draw 4", "007")
colours = names("red", "orange", "gr\u00fcn")
people = names("Ann", "May", "Top")
constants = st.builds(t.Literal, integers) | st.builds(t.Named, texts)
qualities = st.builds(t.Named, texts) | word(
    *map(t.BuiltIn, ("score", "round score", "points in hand", "age", "number of wins"))
)
sorts = word("card", "number card", "action card", "draw card", "wild card", "wild draw card")
settings = integers | st.booleans()
typed_cards = st.sampled_from(["R5", "red +2", "Wild Draw 6", "5 of hearts"]).map(t.Name)
faces = st.builds(t.Face, maybe(colours), symbols)
any_faces = faces | st.builds(t.Face, st.none(), typed_cards, st.just(True))
ranges = st.builds(t.SymbolRange, counts, counts)


def concrete(kind):
    """The classes at the tips of the hierarchy below this one."""
    below = [each for each in kind.__subclasses__() if getattr(t, each.__name__, None) is each]
    return [tip for each in below for tip in concrete(each)] or [kind]


@cache
def of(kind, depth=3):
    """The depth runs down by one in each phrase, and at 0 only single words are left."""
    if depth <= 0 and kind in _LEAVES:
        return _LEAVES[kind]
    only_in_places = (t.Person, t.Otherwise, t.Random, t.FaceChoice)
    tips = [each for each in concrete(kind) if each is kind or each not in only_in_places]
    return st.sampled_from(tips).flatmap(lambda tip: _recipe(tip, depth))


@cache
def _recipe(kind, depth):
    return RECIPES[kind](_Below(depth - 1))


def _plain_kind(tests):
    return st.builds(t.Kind, maybe(colours), sorts, st.none(), tests) | st.builds(
        t.Kind, maybe(colours), st.just("card"), symbols, tests
    )


def _joined(tests):
    return tests | st.builds(t.AllOf, some(tests, 2)) | st.builds(t.AnyOf, some(tests, 2))


_LEAVES = {
    t.Players: word(*map(t.Role, ("you", "they", "that player", *ROLES))),
    t.Cards: word(*map(t.CardRole, ("this card", *CARD_ROLES))),
    t.Number: constants,
    t.Kinds: _plain_kind(st.none()),
}


class _Below:
    """The parts from which a node is made."""

    def __init__(self, depth):
        self.depth = depth
        self.players, self.cards = of(t.Players, depth), of(t.Cards, depth)
        self.number, self.kinds = of(t.Number, depth), of(t.Kinds, depth)
        # Brackets go round players, cards and numbers, but nothing can close a kind's clause.
        bare = _LEAVES[t.Kinds]
        self.bare_kinds = bare | st.builds(t.Either, some(bare, 2))
        self.amount = st.builds(t.Comparison, word(*BOUNDS), self.number)

    def __call__(self, *kinds):
        return st.one_of([of(kind, self.depth) for kind in kinds])

    def tests(self, deniable, *others):
        if self.depth <= 0:
            return st.none()
        return _joined(self(*deniable, *others) | st.builds(t.Not, self(*deniable)))

    @property
    def player_tests(self):
        return self.tests(DENIABLE_OF_PLAYERS, t.Held, t.LeftWith, t.MeasureIs)

    @property
    def card_tests(self):
        return self.tests(DENIABLE_OF_CARDS, t.AttributeIs)

    @property
    def picked(self):
        own = word(t.Hand(t.Role("you")), t.Hand(t.Role("they")))
        return self.cards | self(t.Random) | st.builds(t.First, constants, own)

    @property
    def things(self):
        return self(t.Group) | word(*map(t.Role, ROLES)) | self.cards

    @property
    def condition(self):
        fact = self(*FACTS) | st.builds(t.Not, self(t.TableMarked, t.TurnOf))
        return _joined(fact | _joined(fact))

    @property
    def guard(self):
        return self.condition | st.builds(t.Not, self.condition)

    @property
    def block(self):
        return some(of(t.Statement, self.depth) if self.depth > 0 else st.just(t.Nothing()), 1, 2)

    @property
    def otherwise(self):
        return st.just(()) | self.block


def _deeper(below):
    return _Below(max(below.depth, 1))


def _has_verb(test):
    first = getattr(test, "tests", [test])[0]
    return not isinstance(first, t.MeasureIs | t.AttributeIs)


def _event(b):
    happening = st.builds(
        t.Event,
        word(
            *("a round starts", "the cards are dealt", "a turn starts", "a turn ends"),
            *("a penalty is settled", "the draw pile runs out", "a round ends"),
            *("a round has been scored", "the direction changes"),
        ),
    )
    deed = word(
        *("make a play", "take a penalty", "win the round", "finish", "are knocked out", "join"),
        *("turn starts", "turn ends", "hand changes", "lose a turn", "call a colour"),
        "add to the penalty",
    )
    return st.one_of(
        happening,
        st.builds(t.Event, deed, b.players),
        st.builds(t.Event, word("put down", "play"), b.players, b.kinds),
        st.builds(t.Event, word("draw"), b.players, b.kinds, cause=word(*CAUSES)),
        st.builds(t.Event, word("use"), b.players, action=texts),
        st.builds(t.Event, word("lose a turn", "take a penalty"), b.players, by=b.kinds),
        st.builds(t.Event, word("hold"), b.players, holding=b(t.Holds, t.HoldsAll)),
    )


def _replaceable(b):
    fate = word(
        *("owing cards", "owing turns", "taking a penalty", "losing a turn", "giving up a hand"),
        *("being knocked out", "winning the round", "winning the match"),
    )
    return st.one_of(
        st.builds(t.Event, word("the effect"), kinds=b.kinds),
        st.builds(t.Event, word("drawing a card"), maybe(b.players), cause=word(*CAUSES)),
        st.builds(t.Event, fate, maybe(b.players)),
        st.builds(t.Event, word("losing a turn", "taking a penalty"), maybe(b.players), by=b.kinds),
    )


def _comparison(b):
    relation = word(*BOUNDS, "not", "a multiple of")
    return st.builds(t.Comparison, relation, b.number) | word(*map(t.Comparison, ("even", "odd")))


def _card_fact(b):
    return st.one_of(
        st.builds(t.CardFact, word("in each colour", "wild", "points", "value"), constants),
        st.builds(t.CardFact, word("in"), constants, colours),
        st.builds(t.CardFact, word("tagged"), name=texts),
        st.builds(t.CardFact, word("on the front", "on the back", t.ACTS_LAST)),
    )


def _a_pile(b):
    return b(t.Pile) | word(t.CardRole("chosen pile"))


def _lay(b):
    piles = word("the top card", "the discard pile", "the draw pile")
    return st.one_of(
        st.builds(t.Lay, word("the seed"), number=integers),
        st.builds(t.Lay, piles, faces=some(faces, 0)),
        st.builds(t.Lay, word("holds"), people, some(any_faces, 0), number=maybe(counts)),
        st.builds(t.Lay, word("is aged"), people, number=counts),
        st.builds(t.Lay, word("the colour"), colour=colours),
        st.builds(t.Lay, word("is to move"), people),
        st.builds(t.Lay, word("pile"), maybe(people), some(faces, 0), pile=texts),
        st.builds(t.Lay, word("play runs anticlockwise", "the other cards sit out")),
    )


_MOVES = st.one_of(
    st.builds(
        t.Deed,
        people,
        word("plays"),
        some(faces),
        maybe(texts),
        claimed=maybe(faces | names("itself")),
    ),
    st.builds(t.Deed, people, word("chooses"), some(faces, 1, 1)),
    st.builds(t.Deed, people, word("chooses"), name=colours | people),
    st.builds(t.Deed, people, word("takes")),
    st.builds(t.Deed, people, word("uses"), name=texts, target=maybe(people)),
)


def _deed(b):
    reports = st.builds(t.Deed, people, word("reports"), name=texts, target=maybe(people))
    return _MOVES | reports | st.builds(t.Deed, people, word("joins", "leaves"))


def _option(b):
    notes = some(b(t.Prose), 0, 1)
    return st.builds(t.Option, texts, settings, body=notes) | st.builds(
        t.Option, texts, settings, constants, constants, notes
    )


def _rule(b):
    body = some(b(t.Part, t.Prose))
    return st.builds(t.Rule, texts, body=body) | st.builds(
        t.Rule, texts, word("before", "after"), some(texts), body
    )


_FIELDS = {
    # Players
    t.Role: lambda b: [word("you", "they", "that player", *ROLES)],
    t.Neighbour: lambda b: [word("before", "after", "left", "right"), b.players],
    t.NextPlayers: lambda b: [b.number],
    t.Related: lambda b: [b.players, word("partner", "team", "opponents")],
    t.Ranking: lambda b: [st.booleans(), b.bare_kinds | qualities],
    t.Group: lambda b: [
        *(word("player", "other player", "opponent"), maybe(b(t.Ranking))),
        maybe(b.player_tests),
    ],
    t.Quantified: lambda b: [word("a", "every", "no", "the"), of(t.Group, b.depth + 1)],
    t.Both: lambda b: [b.players, b.players],
    t.Person: lambda b: [people],
    **dict.fromkeys(t.Remembered.__args__, lambda b: [maybe(b.players), texts]),
    # Cards
    t.CardRole: lambda b: [word("this card", *CARD_ROLES)],
    t.Hand: lambda b: [b.players],
    t.Pile: lambda b: [maybe(b.players), texts],
    t.Matching: lambda b: [b.kinds.filter(lambda kinds: kinds != t.Kind()), b.cards],
    t.First: lambda b: [b.number, b.cards],
    t.Random: lambda b: [constants, b.cards],
    t.Extreme: lambda b: [b.cards, st.booleans(), word(*ATTRIBUTES)],
    t.Either: lambda b: [st.tuples(_LEAVES[t.Kinds], of(t.Kind, b.depth + 1))],
    # Numbers and colours
    t.Literal: lambda b: [integers],
    t.Named: lambda b: [texts],
    t.BuiltIn: lambda b: [word("score", "age")],
    t.Measure: lambda b: [b.players, qualities],
    t.NumberRole: lambda b: [
        word(
            *("that many", "the chosen number", "the penalty", "the round number"),
            "the number of times the draw pile has run out",
        )
    ],
    t.Count: lambda b: [b.things],
    t.Total: lambda b: [word(*ATTRIBUTES), b.cards],
    t.Peak: lambda b: [st.booleans(), word(*ATTRIBUTES), b.cards],
    t.Half: lambda b: [b.number, st.booleans()],
    t.SymbolOf: lambda b: [b.cards],
    t.Arithmetic: lambda b: [b.number, word("plus", "minus", "times", "divided by"), b.number],
    t.ColourName: lambda b: [colours],
    t.ColourRole: lambda b: [
        word("the colour in force", "the previous colour", "the chosen colour")
    ],
    t.ColourOf: lambda b: [b.cards],
    # Conditions
    t.Not: lambda b: [b.condition],
    t.AllOf: lambda b: [some(b(*FACTS), 2)],
    t.AnyOf: lambda b: [some(b(*FACTS), 2)],
    t.AboutPlayers: lambda b: [b.players, _deeper(b).player_tests.filter(_has_verb)],
    t.AboutCards: lambda b: [b.cards, _deeper(b).card_tests.filter(_has_verb)],
    t.Compare: lambda b: [b.number, b(t.Comparison)],
    t.SameColour: lambda b: [b(t.ColourRole, t.ColourOf), b(t.Colour), st.booleans()],
    t.ThereIs: lambda b: [b.amount, b.things],
    t.TableMarked: lambda b: [texts],
    t.IsRemembered: lambda b: [word("something", "nothing"), maybe(b.players), texts],
    t.Switched: lambda b: [b.number, word("yes", "no")],
    t.WasChosen: lambda b: [b.number],
    t.TurnOf: lambda b: [b.players],
    t.TableState: lambda b: [
        word("a penalty is owed", "no penalty is owed", "no colour is in force")
        | word("play runs clockwise", "play runs anticlockwise")
    ],
    t.PileIs: lambda b: [_a_pile(b), word("in play", "not in play", "open", "closed")],
    t.Really: lambda b: [b.kinds],
    t.Holds: lambda b: [maybe(b.amount), b.kinds],
    t.HoldsAll: lambda b: [
        some(
            st.builds(
                t.Holds,
                st.builds(t.Comparison, word(*BOUNDS), st.builds(t.Literal, integers)),
                b.bare_kinds,
            ),
            2,
        )
    ],
    t.Held: lambda b: [of(t.Holds, b.depth + 1)],
    t.LeftWith: lambda b: [b.amount],
    t.Owes: lambda b: [maybe(b.amount), word("cards", "turns")],
    t.CanPlay: lambda b: [maybe(b.kinds)],
    t.CanPlayDownTo: lambda b: [b.number],
    t.HasUsed: lambda b: [texts, word(*SPANS)],
    t.HasWon: lambda b: [b.amount],
    t.Marked: lambda b: [texts],
    t.Standing: lambda b: [word("in the round", "knocked out")],
    t.IsPlayer: lambda b: [b.players],
    t.MeasureIs: lambda b: [qualities, b(t.Comparison)],
    t.Chose: lambda b: [b.players | b.kinds | texts],
    t.IsKind: lambda b: [b.bare_kinds],
    t.HasColour: lambda b: [b(t.Colour)],
    t.HasSymbol: lambda b: [b.cards | b(t.ChosenSymbol, t.RememberedSymbol)],
    t.AttributeIs: lambda b: [word(*ATTRIBUTES), b(t.Comparison)],
    t.Tagged: lambda b: [texts],
    t.Played: lambda b: [word("first", "last", "out of turn")],
    # Statements
    t.Prose: lambda b: [word(*t.PROSE_KINDS), texts],
    t.Advice: lambda b: [word("always", "never")],
    t.If: lambda b: [b.guard, b.block, b.otherwise],
    t.Offer: lambda b: [b.players, b.block, b.otherwise],
    t.Otherwise: lambda b: [maybe(b.guard), b.block],
    t.ForEach: lambda b: [b.things, b.block],
    t.Repeat: lambda b: [b.number, b.block],
    t.RepeatUntil: lambda b: [b.condition, b.block],
    t.Draw: lambda b: [
        *(b.players, b.number | b.condition),
        some(word("face up", "all at once", "for a foul", "for a penalty"), 0),
    ],
    t.DrawFrom: lambda b: [b.players, b.number, _a_pile(b)],
    t.ClosePile: lambda b: [_a_pile(b), maybe(b(t.Duration))],
    t.OpenPile: lambda b: [_a_pile(b)],
    t.Deal: lambda b: [b.number, b.players],
    t.PassCards: lambda b: [b.players, b.picked, b.players],
    t.Show: lambda b: [b.picked, b.players],
    t.Remember: lambda b: [
        *(maybe(b.players), texts, b.players | b.cards | b.number | b(t.Colour, t.Symbol)),
        *(maybe(b(t.Duration)), st.booleans()),
    ],
    **dict.fromkeys((t.CallColour, t.DealNext), lambda b: [b.players]),
    t.ColourChoice: lambda b: [maybe(b(t.Colour))],
    t.UntilOwnTurn: lambda b: [word("starts", "ends")],
    t.Swap: lambda b: [b.players, word("hands", "seats"), b.players],
    t.TurnUp: lambda b: [b.kinds],
    t.SetColour: lambda b: [b(t.Colour)],
    t.NumberChoice: lambda b: [constants, constants],
    t.PlayerChoice: lambda b: [b(t.HowMany), b(t.Group)],
    t.CardChoice: lambda b: [b(t.HowMany), b.cards],
    t.Alternative: lambda b: [texts | integers, maybe(constants)],
    t.ListedChoice: lambda b: [some(b(t.Alternative), 2)],
    t.Choose: lambda b: [b.players, of(t.Choice, b.depth + 1) | b(t.FaceChoice), st.booleans()],
    t.Chance: lambda b: [of(t.Choice, b.depth + 1), st.booleans()],
    t.Outcome: lambda b: [
        b.players,
        word("win the round", "finish", "are knocked out", "win the match", "leave the match")
        | word("join the round"),
    ],
    t.UntilEnd: lambda b: [word(*SPANS)],
    **dict.fromkeys((t.ForTurns, t.ForOwnTurns), lambda b: [b.number]),
    t.FaceChoice: lambda b: [b.kinds],
    **dict.fromkeys((t.OnOwnTurn, t.SymbolChoice, t.ChosenSymbol), lambda b: []),
    **dict.fromkeys((t.AllChosen, t.JustPlayed), lambda b: []),
    t.UntilMove: lambda b: [some(texts | names("play"))],
    t.Mark: lambda b: [maybe(b.players), texts, maybe(b(t.Duration)), st.booleans()],
    **dict.fromkeys((t.Unmark, t.Forget), lambda b: [maybe(b.players), texts]),
    t.Change: lambda b: [word("set", "add", "subtract", "multiply", "divide"), b.number, b.number],
    t.Announce: lambda b: [texts],
    **dict.fromkeys((t.PassPenalty, t.TakePenalty, t.GoNext, t.EndTurn), lambda b: [b.players]),
    **dict.fromkeys((t.Discard, t.TakeCards, t.PlayCards), lambda b: [b.players, b.picked]),
    **dict.fromkeys((t.LoseTurns, t.Score), lambda b: [b.players, b.number]),
    t.ShareOut: lambda b: [b.cards, b.players],
    **dict.fromkeys((t.Shuffle, t.TakeEffect), lambda b: [b.cards]),
    **dict.fromkeys((t.CancelPenalty, t.TurnOver, t.Reverse, t.EndRound), lambda b: []),
    **dict.fromkeys(
        (t.Nothing, t.AsUsual, t.Playable, t.FaceDown, t.Bluff, t.PileChoice), lambda b: []
    ),
    # The parts of a rule
    t.Trigger: lambda b: [some(b(t.Event), 1, 2), maybe(b.guard), b.block],
    t.Replacement: lambda b: [_replaceable(b), maybe(b.guard), b.block],
    t.Effect: lambda b: [b.kinds, st.booleans(), maybe(b.guard), b.block],
    t.Action: lambda b: [
        texts,
        word("on your turn", "at any time", "in answer to a penalty", "reported by the host"),
        *(maybe(b.players), maybe(b.guard), b.block),
    ],
    t.Permission: lambda b: [
        *(word("may", "may not", "must"), word("play", "jump", "answer", "add")),
        *(b.kinds, maybe(b.guard)),
    ],
    t.Claim: lambda b: [b.kinds, st.booleans(), b.kinds, maybe(b.guard)],
    t.Ban: lambda b: [texts, maybe(b.guard)],
    t.ColourBan: lambda b: [b(t.Colour), maybe(b.guard)],
    t.Sight: lambda b: [st.booleans(), b.cards, maybe(b.guard)],
    t.Exemption: lambda b: [texts, b.guard],
    # Declarations
    t.Title: lambda b: [word("game", "house rules"), texts, some(b(t.Prose, t.Uses), 0)],
    t.Beats: lambda b: [maybe(texts), some(texts)],
    t.NeedsCard: lambda b: [b.kinds],
    t.PlayerRange: lambda b: [counts, counts],
    t.Teams: lambda b: [counts],
    t.Decks: lambda b: [constants, maybe(b.guard)],
    t.Colours: lambda b: [word("colour", "suit"), some(colours), st.booleans()],
    t.SymbolRange: lambda b: [counts, counts],
    t.CardDeclaration: lambda b: [some(symbols | ranges), some(b(t.CardFact), 0), b.otherwise],
    t.SetOption: lambda b: [texts, settings],
    t.Counter: lambda b: [
        *(
            texts,
            word("table", "player", "team", "pile"),
            maybe(constants),
            word(*SPANS),
            st.booleans(),
        )
    ],
    t.PileDeclaration: lambda b: [
        *(word("pile", "draw pile", "discard pile"), some(texts), word("table", "player", "team")),
        *(st.booleans(), maybe(constants | b.kinds)),
    ],
    t.DropCards: lambda b: [some(symbols | ranges)],
    **dict.fromkeys((t.BasedOn, t.NeedsRule), lambda b: [texts]),
    **dict.fromkeys((t.Uses, t.DropRules), lambda b: [some(texts)]),
    t.File: lambda b: [some(of(t.Declaration, b.depth + 1))],
    # Examples
    t.Example: lambda b: [texts, some(b(t.Step, t.SetOption, t.Prose))],
    t.Playing: lambda b: [some(texts, 0), some(people)],
    t.Expect: lambda b: [b.condition | st.builds(t.TurnOf, b(t.Person))],
    t.ByHand: lambda b: [b(t.Mark, t.Change, t.Remember)],
    t.ExpectMove: lambda b: [_MOVES, st.booleans()],
    t.ExpectHand: lambda b: [people, some(faces, 0), maybe(people)],
    t.ExpectStatus: lambda b: [people, word("is asked", "won the round", "won the match")],
}

RECIPES = {
    **{kind: lambda b, kind=kind: st.builds(kind, *_FIELDS[kind](b)) for kind in _FIELDS},
    t.Name: lambda b: texts,
    t.Face: lambda b: faces,
    t.Kind: lambda b: _plain_kind(maybe(b.card_tests)),
    t.Twin: lambda b: (
        st.builds(t.Twin, b.cards) | word(*(t.Twin(t.CardRole(r), True) for r in CARD_ROLES))
    ),
    t.Owe: lambda b: (
        st.builds(t.Owe, b.players, b.number, word("cards", "turns"))
        | st.builds(t.Owe, b.players, b.condition)
    ),
    t.MoveCards: lambda b: (
        st.builds(t.MoveCards, b.picked, word(*DESTINATIONS))
        | st.builds(t.MoveCards, b.picked, word("onto", "under"), _a_pile(b))
    ),
    t.HowMany: lambda b: (
        st.builds(t.HowMany, word("exactly", "up to", "all but"), b.number) | word(t.HowMany("any"))
    ),
    t.Comparison: _comparison,
    t.Event: _event,
    t.CardFact: _card_fact,
    t.Option: _option,
    t.Rule: _rule,
    t.Lay: _lay,
    t.Deed: _deed,
}
