"""Computer players, for any rules.

A bot is any callable from a view to a move, or to `None` to let an out-of-turn chance go by.
"""

from unorules.bots._greedy import GreedyBot
from unorules.bots._random import RandomBot
from unorules.bots._search import SearchBot

__all__ = ["GreedyBot", "RandomBot", "SearchBot"]
