"""What a rule file from a stranger may ask for. The manual lists each limit."""

TEXT_BYTES = 1_000_000
DEPTH = 16
BRANCHES = 32
LINE_WORDS = 200
CARDS = 2_000
PLAYERS = 32
NUMBER = 2**63 - 1
CHOICES = 1_000
OPERATIONS = 100_000
CHAINED_RULES = 40
