"""Computer players, for any rules.

A bot is any callable from a view to a move, or to `None` to let an out-of-turn chance go by.
"""

from unorules.bots._random import RandomBot

__all__ = ["RandomBot"]
