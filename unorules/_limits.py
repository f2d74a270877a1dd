"""What a rule file from a stranger may ask for. The manual lists each limit."""

from typing import Final

TEXT_BYTES: Final = 1_000_000
DEPTH: Final = 16  # Of blocks, of phrases, and of files that use files
BRANCHES: Final = 32  # Of one `if`
BRACKETS: Final = 8  # One inside another
LINE_WORDS: Final = 200
ACCENTS: Final = 300  # On one letter
CARDS: Final = 2_000
SHARED_WORDS: Final = 200_000  # In lines about several cards, were they written out for each
CARD_TESTS: Final = 1_000_000  # Different cards, times the descriptions that they are held to
PLAYERS: Final = 32
PILES: Final = 20  # With names; one for each player counts once
NUMBER: Final = 2**63 - 1
CHOICES: Final = 1_000  # Numbers offered by one question
LISTED_NUMBERS: Final = 1_000_000  # Among the moves that `Rules.moves` lists
SAVE_DEPTH: Final = 100  # Of lists and objects
OPERATIONS: Final = 1_000_000  # For one move
MATCH_OPERATIONS: Final = 200_000_000  # Its moves' own, and the next three for what it keeps
KEEPING_A_MOVE: Final = 400
KEEPING_A_ROUND: Final = 2_000
KEEPING_A_CARD: Final = 100  # Of the hands with which a round ended
CALL_OPERATIONS: Final = 4_000_000  # For a call that makes many moves, or makes them again
CALL_OPERATIONS_A_MOVE: Final = 6_000  # On top of that
TRIALS_A_MOVE: Final = 200_000  # The same, for trying each move with other cards in the hands
DEDUCED_MOVES: Final = 500  # Of a longer round, only the last so many to twice as many are read
TOLD: Final = 15_000_000  # Letters of events in one call, each event counting for 100 more
TOLD_A_MOVE: Final = 3_500  # On top of that
MOST_TOLD: Final = 100_000_000
EXAMPLE_OPERATIONS: Final = 10_000_000  # For an example or a what-if
EXAMPLE_OPERATIONS_A_BYTE: Final = 500  # On top of that, for all the examples that `check` runs
RULEBOOK_OPERATIONS: Final = 5_000_000  # For all its worked examples
CHECK_OPERATIONS_A_MOVE: Final = 1_500  # Of the moves that `check` is asked for, for all it does
CHECK_OPERATIONS_A_GAME: Final = 3_000_000  # On top of that, for each game after the first
DRAWS: Final = 20_000  # In one turn
COST_OF_AN_EVENT: Final = 10  # In operations
CACHED_BYTES: Final = 4_000_000  # In the tables of fitting cards, for one set of rules
FAULTS: Final = 100  # Reported at once
CHAINED_RULES: Final = 40  # Each set off by the one before
NESTED_CALLS: Final = 700  # Python allows 1,000, and our caller has used some.
