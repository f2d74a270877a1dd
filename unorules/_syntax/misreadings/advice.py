"""Lessons for lines that no small change mends, because they think about the game differently."""

from __future__ import annotations

import re
from typing import NamedTuple

from unorules._syntax import tree as t
from unorules._syntax.words import NUMERALS, Word


class Lesson(NamedTuple):
    """`pattern` is matched against the line's stems, with N for a number and T for a name.

    Of the lessons that match near the fault, the first in `LESSONS` is given.
    """

    pattern: str
    message: str
    hint: str


LESSONS = (
    # Declarations
    Lesson(r"^(//|/\*|--|;|%|<)", "a comment begins with #", "# like this"),
    Lesson(
        r"^T (is|=) N$", 'an option is changed with "set"', 'For example:\n  set "hand size" to 5'
    ),
    Lesson(
        r"^(for )?N( to N)? player$", 'this begins with "players"', "For example:\n  players 2 to 6"
    ),
    Lesson(
        r"^(remove|delete|drop|no) .*(card|N|T)$",
        'this begins with "drop card" or "drop rule"',
        'For example:\n  drop cards 0, 7\n  drop rule "scoring"',
    ),
    Lesson(
        r"^the (\S+ )+(start with|begin with|is dealt) N card",
        'a different deal for some players takes a new rule "the deal"',
        'For example:\n  rule "the deal"\n    when a round starts:\n'
        "      deal 5 cards to the youngest player\n"
        "      deal 7 cards to every player who is not the youngest player",
    ),
    Lesson(
        r"(start|begin) with N card|^hand size|^deal N card$",
        "the size of a hand is an option",
        'Write, at the margin:\n  set "hand size" to 5',
    ),
    Lesson(
        r"(?<=^card )\S+ :.* N (card|copy)\b",
        "a number of cards says which colours they come in",
        'For example:\n  card "Cherry": 4 in each colour\n  card "Cherry": 4 in red\n'
        '  card "Cherry": 4 wild',
    ),
    # Numbers
    Lesson(r"N \. N", "numbers are whole", 'For a half, write "divided by 2". It rounds down.'),
    Lesson(
        r"N (higher|lower|more|fewer) than the",
        'one number is compared with another by "plus" or "minus"',
        "For example:\n"
        "  when you play a card whose number is the number on the covered card plus 1:\n"
        "  if your score is the dealer's score minus 10:",
    ),
    Lesson(
        r"[NT] (\S+ ){0,2}or (more|fewer|higher|lower)",
        'a limit comes before its number: "at least" or "at most"',
        "For example:\n  if you hold at least 10 cards:\n"
        "  if the number on the top card is at most 5:",
    ),
    Lesson(
        r"(your|their|'s|most|fewest) point(?! in)",
        "a player has a score, a round score and points in hand, so say which",
        "For example:\n  multiply your score by 2\n  multiply your round score by 2\n"
        "  the player with the highest points in hand deals next",
    ),
    Lesson(
        r"(?<=score )(double|twice)( point)?$",
        "what has been scored in this round is multiplied afterwards",
        "For example:\n  when you win the round:\n    multiply your round score by 2",
    ),
    Lesson(
        r"(^|(?<=, ))(double|halve)\b",
        'this is said with "multiply" or "divide"',
        "For example:\n  multiply the penalty by 2\n  divide your score by 2",
    ),
    Lesson(
        r"\b(half|twice|double)\b",
        'this is said with "times" or "divided by"',
        "For example:\n  you score 2 times the penalty\n"
        "  you discard (the number of your cards divided by 2) of your cards",
    ),
    Lesson(
        r"\b(has|hold|reach\w*)( \S+){0,2} N point",
        "a player's points are their score",
        "For example:\n  if your score is 100:\n  if there is a player whose score is 100:",
    ),
    Lesson(
        r"(?<=card )'s (number|value|point)|card is (higher|lower|more|fewer|greater) than N",
        'a card\'s number is named with "the number on"',
        "For example:\n  if the number on the top card is more than 5:",
    ),
    Lesson(
        r"the same number as",
        'a card\'s number is named with "the number on"',
        "For example:\n  if the number on this card is the number on the covered card:",
    ),
    Lesson(
        r"(fewer|more) card than",
        "cards are compared by counting them",
        "For example:\n  if you hold fewer than (the number of the next player's cards) cards:",
    ),
    # Drawing, moving and showing cards
    Lesson(
        r"(?<=until )(you|they) (get|draw|find)",
        "the test is put to the drawn card",
        "For example:\n  you draw until the drawn card is red",
    ),
    Lesson(
        r"(?<=draw )up to N",
        'drawing up to a number is said with "until"',
        "For example:\n  you draw until you hold at least 7 cards",
    ),
    Lesson(
        r"((?<=pass )|(?<=give ))((the \S+|that) player|you|they) (a|N)",
        "the cards come first, and then who gets them",
        "For example:\n  you pass 2 cards to the next player",
    ),
    Lesson(
        r"(?<=discard )(all |every )(?!your|their)(\S+ ){0,2}(card|N|T)$",
        "this does not say whose cards",
        "For example:\n  you discard your red cards",
    ),
    Lesson(
        r"^shuffle .* into",
        "cards are moved first, and then shuffled",
        "For example:\n  move your hand onto the draw pile\n  shuffle the draw pile",
    ),
    Lesson(
        r"(?<=swap )(a|N) card",
        "only whole hands and seats are swapped",
        "Pass a card each way:\n  you pass 1 card to the next player\n"
        "  the next player passes 1 card to you",
    ),
    Lesson(
        r"(every (\S+ )?(player|opponent)|everyone( else)?) (show|look at)\b",
        'this begins with "show", for one player at a time',
        "For example:\n  for each player:\n    show that player's hand to the player after them",
    ),
    Lesson(
        r"^(?!show)(\S+ ){1,5}(show|look at|peek at|see)\b",
        'this begins with "show"',
        "For example:\n  show the next player's hand to you\n  show your hand to every player",
    ),
    # Playing
    Lesson(
        r"(?<=^when )(a|any) (\S+ )+is played",
        "an event says who does it",
        'Here "you" is whoever plays the card:\n  when you play a 7:',
    ),
    Lesson(
        r"(?<=play )(up to N|N|several|multiple|many|more) card|at once$|at the same time|together",
        "further cards are added to a play, one at a time",
        "For example:\n  you may add to your play a card that has the symbol of the top card",
    ),
    Lesson(
        r"\b(may|can)( not)? (draw|discard|swap|choose|take|pass|give|throw|pick|trade|look)\b",
        '"may" goes only with playing, calling a colour, seeing cards or using an action',
        'To offer a choice, write "if you want to:" with what follows under it.\n'
        'To forbid drawing, write: you may not use "draw"',
    ),
    Lesson(
        r"^when .* (on|onto|after) (a|any|another)\b",
        "what a card is played on is a test of its own",
        "For example:\n  when you play a 5, if the covered card is a 5:",
    ),
    Lesson(
        r"may only",
        'what may not be done is said with "may not"',
        "For example:\n  if you hold a red card, you may not play a wild card",
    ),
    Lesson(
        r"\b(finish|end|win|go out) (on|with)\b|(as )?(your|their) last card",
        "a last card is described by what the player holds",
        "For example:\n  if you hold 1 card, you may not play an action card",
    ),
    Lesson(
        r"(?<=call )(a|the) (different |new |other )?colour (other than|that)|instead of calling",
        "a colour is ruled out by a line of its own in a rule",
        "For example:\n  you may not call the previous colour",
    ),
    # Players and turns
    Lesson(
        r"(^|(?<=, ))skip (the|every|a|you|that)\b",
        "the player comes first, and loses their turn",
        "For example:\n  the dealer loses their turn",
    ),
    Lesson(
        r"\b(the|your|their) (left|right)\b",
        "seats go by the order of play, not by left and right",
        'Write "the next player", "the previous player" or "the player after them".',
    ),
    Lesson(
        r"of (your|their) (choice|choosing)|(you|they) choose$",
        "a choice needs a line of its own",
        "Let them choose first:\n  you choose another player\n"
        "  you swap hands with the chosen player",
    ),
    # Remembering
    Lesson(
        r"^remember (N|the number|.* score)",
        "a number is kept in a counter",
        'For example:\n  counter "pot"\nand then, in a rule:\n  set "pot" to 5',
    ),
    Lesson(
        r"(your|their) T (draw|owe|lose|go|take)|the last player who",
        "a player is remembered first, and then named in full",
        'For example:\n  remember the attacker as your "enemy"\n'
        '  the player remembered as your "enemy" draws 2 cards',
    ),
    Lesson(
        r"call (it|they|that)\b|the last wild",
        "what a rule needs later must be remembered first",
        'For example:\n  remember the top card as "poison"\n'
        '  if this card is the twin of the card remembered as "poison":',
    ),
    # Everything else
    Lesson(
        r"^otherwise (?!(, )?(if|unless)\b|:)",
        "what happens goes on the next line, after a colon",
        "For example:\n  otherwise:\n    the next player draws 2 cards",
    ),
    Lesson(
        r"\b(second|minute|timer)\b",
        "the rules have no clock",
        'Whoever runs the game keeps time:\n  action "too slow" reported by the host:',
    ),
    Lesson(
        r"\b(randomly|dice|die|roll|coin)\b",
        "what is left to luck is picked by chance",
        "For example:\n  chance picks a number from 1 to 6\n  "
        "you draw as many cards as the chosen number",
    ),
)

BARE_TEST = "this is neither a move nor part of the position"
SET_BY_HAND = 'an example sets this up with "by hand"'

_HOW_LINES_BEGIN = {
    "file_line": 'A line at the margin begins with a word such as "rule", "card", "set" or "uses".'
    '\nWords for the reader go in quotes after "note", or after a #.',
    "rule_line": 'A line directly under a rule begins with "when", "effect of", "instead of",\n'
    '"action", "you may" or "note".',
    "statement_line": "A line here says what happens, and most begin with who does it:\n"
    "  the next player draws 2 cards",
    "example_line": "A line of an example lays out cards, makes a move, or checks the result:\n"
    "  Ann holds red 5, blue 7\n  Ann plays red 5\n  expect Ann holds 1 card",
}


def lesson(words: list[Word], stuck_at: int) -> tuple[int, int, Lesson] | None:
    """A lesson about the words where the line got stuck, with the first and last of them."""
    stems = [_shape(word) for word in words]
    text = " ".join(stems)
    for each in LESSONS:
        for found in re.finditer(each.pattern, text):
            first, last = text.count(" ", 0, found.start()), text.count(" ", 0, found.end()) + 1
            if first - 2 <= stuck_at <= last:
                return first, last, each
    return None


def _shape(word: Word) -> str:
    if word.sort == "text":
        return "T"
    return "N" if word.sort == "number" or word.stem in NUMERALS else word.stem


def how_lines_begin(start: str) -> str:
    return _HOW_LINES_BEGIN[start]


def setting_up(test: t.Test) -> t.ByHand | None:
    """The line of an example that would make the test true, if one can."""
    match test:
        case t.Compare(
            t.Named() | t.Measure(_, t.Named() | t.BuiltIn("score" | "round score")) as target,
            t.Comparison("exactly", t.Literal() as value),
        ):
            return t.ByHand(t.Change("set", target, value))
        case t.AboutPlayers(who, t.Marked(mark)):
            return t.ByHand(t.Mark(who, mark))
        case t.TableMarked(mark):
            return t.ByHand(t.Mark(None, mark))
    return None


def misplaced(node: t.Node, said: str, start: str) -> tuple[str, str]:
    """The message and hint for a sound sentence in the wrong place. `said` is its wording."""
    if isinstance(node, t.Declaration):
        return "this line does not belong inside a block", "Start it at the margin."
    if isinstance(node, t.Step):
        return "this line belongs in an example", f'example "what it shows"\n  {said}'
    if start == "example_line":
        if isinstance(node, t.Mark | t.Unmark | t.Remember | t.Change):
            return SET_BY_HAND, f"Try: by hand, {said}"
        return "an example can't change the rules", how_lines_begin(start)
    if isinstance(node, t.Part):
        in_rule = f'rule "my rule"\n  {said}'.replace("\n", "\n  ")
        return (
            "this line belongs directly under a rule",
            f"Give it a rule of its own, starting at the margin:\n  {in_rule}",
        )
    if start == "rule_line":
        return (
            "this says what happens, but not when",
            f"Put it under a line that says when, such as:\n  when you play a 7:\n    {said}",
        )
    return (
        "this says what happens, but belongs to no card or rule",
        "Indent it under a card, or put it in a rule that says when:\n"
        f'  rule "my rule"\n    when you play a 7:\n      {said}',
    )
