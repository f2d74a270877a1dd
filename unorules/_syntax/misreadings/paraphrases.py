"""What people write, and what the language says for it.

Each key is the language's wording, and its value lists other people's. An entry is only offered if
it makes the line a sentence, so it need not always fit, but where it fits it must keep the meaning.
The longest match is tried first, and then the earlier entry.
"""

PARAPHRASES = {
    # Players
    "you": "i | me | we | he | she | the player | player | the current | current player",
    "a player": "someone | anyone | somebody | anybody | any player | a person",
    "every player": "everyone | everybody | all players | all the players | every one"
    " | the players | players",
    "every other player": "everyone else | everybody else | all other players"
    " | all the other players | the other players | everyone except you | everyone but you"
    " | the others | all opponents | other players",
    "another player": "someone else | anyone else | somebody else | anybody else",
    "no player": "nobody | no one | no-one | noone",
    "no other player": "nobody else | no one else",
    "player": "person | people",
    "the previous player": "the last player",
    "the next player": "the following player | the player on your left | the player to your left",
    "their": "his | her | his or her",
    "your": "my | our | you're",
    "who": "that",
    # Drawing, owing and passing
    "draw": "pick up | picks | take | get | grab | receive | has to draw | must draw | will draw",
    "owe": "must pick up",
    "hold": "have | have got | has only | only has | reaches | get to",
    "no cards": "no cards left | no more cards | an empty hand",
    "card": "card left | card in hand | card in your hand | card in their hand"
    " | more cards | new card | add card | add a card",
    "1 card": "another card",
    "take": "steal",
    "pass": "give | hand",
    "draw until": "draw cards until | keep drawing until",
    "on": "on top of | onto | after",
    "swap": "trade | switch | exchange | change",
    "hands": "cards | hand of cards | your hand | their hand | your cards",
    "choose": "pick | select | name | decide",
    "discard": "throw away | get rid of | put down | drop",
    "show": "reveal",
    "shuffle": "reshuffle | you shuffle",
    "deal": "you deal",
    "may": "can | are allowed to",
    "may not": "cannot | must not | mustn't | are not allowed to",
    "you may": "a player may | players may | anyone may | everyone may | players can | anyone can"
    " | a player can | any player may",
    "you may not": "nobody may | nobody can | players cannot | no player may",
    "answer a penalty with": "stack | block with | defend with",
    "out of turn": "at any time | any time | anytime",
    # Turns
    "loses their turn": "is skipped | gets skipped | misses a turn | misses their turn"
    " | skips a turn | skips their turn | misses a go | miss your turn | skip your turn"
    " | loses their next turn | lose your next turn | loses their go",
    "lose": "miss | skip",
    "the next player loses their turn": "skip the next player's turn | skip the next player",
    "take another turn": "go again | play again | get another turn | get an extra turn"
    " | have another turn | take an extra turn | have another go",
    "go next": "go first | start | play next | play first",
    "deal next": "deal the next round | become the dealer | is the next dealer | is the dealer"
    " | deal first | deal",
    "reverse the direction": "reverse the order | reverse play | reverse the direction of play"
    " | change direction | change the direction | the direction reverses | play reverses"
    " | the direction changes | reverse",
    "your turn ends": "end your turn | end the turn | the turn ends | your turn is over",
    "next turn starts": "next turn",
    "on your turn": "during your turn | in your turn",
    "at any time": "anytime | any time | out of turn",
    # Colours and cards
    "call the colour": "call a colour | choose the colour | pick the colour | pick a colour"
    " | change the colour | name the colour | choose a new colour | choose the next colour",
    "the colour becomes": "the colour changes to | change the colour to | set the colour to"
    " | the colour is | the colour is now",
    "call the previous colour": "call the same colour | choose the same colour",
    "the cards are dealt": "the first card is turned up | the first card is turned over",
    "the colour in force": "the current colour",
    "the draw pile": "the deck | the stock | the pile | the pick up pile",
    "the top card": "the last card | the last card played | the card on top",
    "onto": "to | on | into | on top of | back into | back to",
    "move": "put | place | return",
    "in each colour": "of each colour | per colour | of each | each | for each colour"
    " | in all colours | copies in each colour",
    "wild": "wild cards | copies | wild copies | black",
    # Results
    "win the round": "go out | win | win this round | win the hand",
    "win the match": "win the game",
    "are knocked out": "are out | are eliminated | lose | lose the game | lose the round"
    " | are out of the game | are out of the round | are knocked out of the game",
    "score": "get | gain | earn | win | receive",
    "nothing happens": "do nothing | nothing",
    "announce": "say | print | shout",
    "remember": "note | record | save | store",
    # Rules and events
    "when": "whenever | if | after | once | every time | on",
    "if": "when | only if | and | but only if | while",
    ", if": "and | but only if | only if | only when | while | when",
    "unless": "except if | except when | if not",
    "otherwise": "else | or else | if not",
    "a round starts": "the round starts | the game starts | the round begins | a round begins"
    " | the game begins | a game starts | the match starts | every round starts",
    "a round ends": "the round ends | the game ends | a game ends | every round ends",
    "a turn starts": "the turn starts | a turn begins",
    "when a turn ends": "when the turn ends",
    "starts": "begins",
    "when your turn starts": "at the start of your turn | at the beginning of your turn",
    "when your turn ends": "at the end of your turn",
    "when a round starts": "at the start of the round | at the start of the game"
    " | at the start of a round",
    "when a round ends": "at the end of the round | at the end of the game | at the end of a round",
    # Tests
    "has the chosen colour": "is the chosen colour",
    "has the colour": "is the colour",
    "has the previous colour": "is the previous colour",
    "has the colour of": "has the same colour as | is the same colour as",
    "has the symbol of": "has the same symbol as | is the same symbol as",
    "that has the colour of": "with the same colour as | with the colour of",
    "that has the symbol of": "with the same symbol as | with the symbol of",
    "that has": "with",
    "whose number is the number on": "that has the same number as | with the same number as",
    "the twin of": "a twin of | identical to | the same as",
    "card that is odd": "odd card",
    "card that is even": "even card",
    "other than": "that is not | except",
    "is playable": "can be played | matches | fits",
    "the round number is 1": "it is the first round",
    "you hold": "your hand has | your hand contains",
    "that has the colour in force": "of the same colour | of that colour",
    "hold the fewest": "have the least | hold the least",
    "runs out": "is empty",
    # Comparing and counting
    "at least": ">= | => | \u2265 | a minimum of",
    "at most": "<= | \u2264 | no more than | up to",
    "more than": "> | greater than | higher than | over | bigger than | above",
    "fewer than": "< | under | below",
    "less than": "lower than | smaller than",
    "is": "= | == | equals | is equal to | :",
    "is not": "! = | <> | \u2260",
    "and": "& | && | but",
    "fewest": "least | smallest number of",
    "yes": "true | on",
    "no": "false | off",
    "plus": "+",
    "minus": "-",
    "times": "* | x | \u00d7 | multiplied by",
    "divided by": "/ | \u00f7",
    "to": "= | is | - | \u2013 | : | through",
    # Declarations and examples
    "play with": "use | uses",
    "uses": "include | import | with | add",
    "based on": "extends | like | same as",
    "house rules": "house | title | name | rules",
    "about": "description",
    "drop": "remove | delete | no | disable | without | ban",
    "rule": "new rule",
    "set": "change",
    "example": "test",
    "expect": "then | check | assert | now",
    "playing with": "players | with | players :",
}

# Leaving one of these out never changes what a line means.
FILLERS = (
    "then | now | also | must | will | shall | should | immediately | please | just | the | a | of"
    " | do | extra | more | worth | is | called | named | card | from the draw pile"
    " | from the deck | from the pile | either | all of | all"
)

# Putting one of these in is only a guess.
OFTEN_MISSING = (
    "cards | , | : | to | times | to every player | that is | is | who | 's | of | with"
    " | than | a card | points | turns | players | on your turn | rule | card | for | in | out"
)
