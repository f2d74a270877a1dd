"""Rule files of under 10 kB that are made to be costly, though they pass no limit on loading.

A file is a table (a deck, a crowd, names of some length), some rules, and a way of setting each
off very often. `hunt.py` times them, and `test_cost.py` counts the work of each line.
"""

import random
from textwrap import indent

import unorules

LARGEST = 10_000
DECLARED = """set "hand size" to 3
counter "n"
pile "p" for each player
counter "own" for each player, lasting the turn, in secret
"""
FACES = "cards 10 to 459: 1 in each colour\n"
_NAMES = ", ".join(f'"d{n}"' for n in range(19))
DECKS = {
    "plain": "",
    "copies": 'card "Z": 450 in each colour\n',
    "faces": FACES,
    "long names": f'card "{"Z" * 3000}": 450 in each colour\n',
    "piles": f"{FACES}discard piles {_NAMES}\n",
    "piles and few cards": f"discard piles {_NAMES}\n",
    "piles each": f"{FACES}piles {_NAMES} for each player, starting with 2 cards\n",
    "a draw pile each": f'{FACES}draw pile "deck" for each player\n',
    "effects": 'card "Z": 450 in each colour\n  you draw 1 card\n  reverse the direction\n',
}
# What makes a state large. Each runs once, as the cards are dealt.
OPENINGS = {
    "nothing": "nothing happens",
    "big hands": "deal 55 cards to every player",
    "one huge hand": "deal 1500 cards to the next player",
    "discards": "move the top 1500 cards of the draw pile under the top card",
    "aside": "move the top 1500 cards of the draw pile aside",
    "a known pile": "show the top 900 cards of the draw pile to you",
    "a known hand": "deal 900 cards to the next player\nshow the next player's hand to you",
    "marks": "\n".join(f'mark every player "m{n}" for 99999 turns' for n in range(120)),
}
HEADINGS = (
    *("when a turn starts", "when a turn ends", "when you make a play", "when a round starts"),
    *("when you draw a card", "when your hand changes", "when the direction changes"),
    *("when a round ends", "when the draw pile runs out", "when you take a penalty"),
    *("instead of drawing a card", "instead of giving up a hand", "effect of a card"),
    *("when you join", "when you put down a card that is face down"),
    *('action "a#" on your turn', 'action "a" at any time, naming a player'),
)
LOOPS = (
    *(f"repeat {count} times" for count in (3, 30, 300, 3000, 90000)),
    *("for each player", "for each card in your hand", "for each card in the draw pile"),
    "repeat until you owe cards",
)
# `#` is the number of the line, for those that are costly only when they differ.
STATEMENTS = (
    'announce "a"',
    f'announce "{"a" * 2000}"',
    "reverse the direction",
    "turn everything over",
    "shuffle the draw pile",
    "shuffle the hands of every player",
    "share out the hands of every player among every player",
    "every player passes their hand to the player after them",
    "you swap hands with the next player",
    "you swap seats with the next player",
    "show the draw pile to every player",
    "show your hand to the next player",
    "show the hands of every player to you",
    "show the discard pile to you",
    "move the top card of the draw pile under the draw pile",
    "move the draw pile aside\nmove the cards set aside onto the draw pile",
    "move 700 random cards from the cards set aside aside",
    "move 1 random card from your hand under the draw pile\nyou draw 1 card",
    "you draw 900 cards\nmove your hand onto the draw pile\nyou draw 1 card",
    "you draw 900 cards face up all at once\nmove the cards drawn onto the draw pile",
    "deal 900 cards to you\nmove your hand onto the draw pile\nyou draw 1 card",
    "you draw until the drawn card is a 0\nmove the cards drawn under the draw pile",
    "you take 400 random cards from the next player's hand\nyou swap hands with the next player",
    "every other player draws 900 cards\nrepeat 999 times:\n  show the drawn card to you",
    "turn up a wild card\nmove the discards under the draw pile",
    "you play the draw pile\nmove the discards onto the draw pile",
    "you play your hand\nyou take the discards",
    "the draw pile takes effect",
    "the next player owes 1 card\nthe next player takes the penalty",
    "every player loses 99999 turns",
    "every player scores 1 point\nevery player loses 1 point",
    'mark every player "m#" for 9 turns',
    'mark every player "m#"\nunmark every player "m#"',
    'remember the top card of the draw pile as your "r#"',
    'add 1 to every player\'s "own"',
    'set "n" to the points in the hands of every player',
    "chance picks 900 of the draw pile",
    "chance picks a number from 1 to 1000",
    "chance picks any of the hands of every player",
    "you choose a number from #000 to #999",
    "every player chooses any of their cards in secret",
    "you choose 3 of the draw pile\nmove the chosen card under the draw pile",
    "every player chooses a symbol in secret",
    "every player names a card",
    'remember the highest points among the draw pile as every player\'s "peak#"',
    "every player discards half their cards, rounded down",
    'mark every player "t#" for their next 9 turns',
    'move the top 900 cards of the draw pile under your "p" pile\nshuffle your "p" pile',
    'move your hand onto your "p" pile\nyou draw 900 cards from your "p" pile',
    "if you want to:\n  you draw 1 card",
    "every player calls the colour",
    "the round ends with no winner",
    "you join the round\ndeal 50 cards to you",
    "show the top card to every player",
    "if the top card is a bluff:\n  move the discard pile under the draw pile\n  turn up a 7",
    """move every player's "p" pile onto the draw pile\nmove the draw pile onto your "p" pile""",
)
WITH_DISCARD_PILES = (
    "chance picks a discard pile\nclose the chosen pile for 9 turns\nopen the chosen pile",
    "you choose a discard pile\nmove the top card of the draw pile onto the chosen pile",
    'move the draw pile onto the "d7" pile\nmove the discards onto the draw pile',
    'move the top card onto the "d7" pile\nturn up a number card',
)
CONDITIONS = (
    "your score is #",
    "the top card is a bluff",
    "a player can play down to 1 card",
    "every player can play a card that is playable",
    "a player holds a card that has the symbol of the draw pile",
    "a player holds a card that is the twin of (the draw pile that is the twin of your hand)",
    "the number of players who hold the most red cards is #",
    "the player after the player with the highest points in hand holds # wild cards",
    "the number of players who are (a player who is (a player who holds a 7)) is #",
    "the points in (the draw pile with the highest number) is #",
    'a player is marked "m#"',
)
# `?` is a condition.
PARTS = (
    *("you may play a card", "you may not play a wild card, if ?", "if ?, you may play a 7"),
    *("you may play a card out of turn", "you may answer a penalty with a card, if ?"),
    *("you may add a card to your play", "you may add a card whose number is # to your play"),
    *("you may see the draw pile", "you may see the hands of every player, if ?"),
    *("you may see the backs of the draw pile", "you may see the backs of the draw pile, if ?"),
    *("if ?, you may not call red", 'if ?, you may not use "draw"'),
    *("you may play a card face down as any card", "you may play a card as any card, if ?"),
    *("you may not play a wild card face down, if ?", "you may play a card face down as a #"),
    "you may play a card out of turn\nyou may play a card face down as any card, if ?",
    """you may see every player's "p" pile, if ?""",
    'rule "matching" does not apply if ?',
    'action "a" at any time, naming a player:\n  nothing happens',
    'action "a#" at any time, if ?:\n  nothing happens',
    'action "a#" on your turn:\n  repeat until you owe cards:\n    nothing happens',
    "instead of drawing a card:\n  as usual\n  as usual",
    "instead of drawing a card, if ?:\n  nothing happens",
    "when you join:\n  you join the round\n  deal 400 cards to you",
    "when you draw a card:\n  you choose 1 or 2\n  you draw 1 card\n  nothing happens",
)


def under(heading, *lines):
    return f"{heading}\n" + indent("\n".join(lines), "  ")


def table(deck, opening, on="classic"):
    dealt = under('rule "opening"', under("when the cards are dealt:", OPENINGS[opening]))
    return f'game "g"\n  based on "{on}"\n  players 2 to 32\n{DECLARED}{DECKS[deck]}{dealt}\n'


def _a_part(rng, statements):
    if rng.random() < 0.35:
        return rng.choice(PARTS).replace("?", rng.choice(CONDITIONS))
    block = rng.choice(statements)
    if rng.random() < 0.3:
        block = under(f"if {rng.choice(CONDITIONS)}:", block)
    for _ in range(rng.choice((0, 1, 1, 1, 2))):
        block = under(f"{rng.choice(LOOPS)}:", block)
    guard = f", if {rng.choice(CONDITIONS)}" if rng.random() < 0.2 else ""
    return under(f"{rng.choice(HEADINGS)}{guard}:", block)


def _a_text(rng):
    on = rng.choice(("classic", "classic", "no-mercy", "flip"))
    text = table(rng.choice(list(DECKS)), rng.choice(list(OPENINGS)), on) + 'rule "costly"\n'
    statements = STATEMENTS + WITH_DISCARD_PILES * 4 * ("discard piles" in text)
    for _ in range(rng.choice((1, 1, 2, 3))):
        part = indent(_a_part(rng, statements), "  ") + "\n"
        for n in range(rng.choice((1, 1, 8, 1000))):
            if len(text) + len(line := part.replace("#", str(n + 1))) < LARGEST:
                text += line
    return text


def costly(seed):
    """A game that loads, and a number of players."""
    rng = random.Random(seed)
    while True:
        try:
            unorules.loads(text := _a_text(rng))
        except unorules.RuleError:
            continue
        return text, rng.choice((2, 4, 30))
