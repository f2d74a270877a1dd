"""How often each bot beats another: `python tests/benchmarks/strength.py --workers 8`.

Every deal is played twice, with the two bots changing seats, so that the luck of the cards
cancels out. The interval is over deals, since the two rounds of one deal are not independent.
"""

import argparse
import time
from functools import partial
from statistics import NormalDist, fmean, stdev

import unorules
from unorules.bots import GreedyBot, RandomBot, SearchBot

GAMES = ("h2o", "no-mercy-tournament")
DUELS = (
    (GreedyBot, RandomBot, 5000),
    (SearchBot, GreedyBot, 600),
    (SearchBot, RandomBot, 300),
)
# The bots were tuned on other deals.
SEED = 2026


def duel(rules, bot, rival, deals, workers=1, unit="rounds"):
    """The bot's share of the wins, and half the width of its 95% interval."""
    play = partial(unorules.simulate, rules, 2, seed=SEED, workers=workers, **{unit: deals})
    first, second = play(bots=[bot, rival]).games, play(bots=[rival, bot]).games
    shares = [
        ((0 in one.winners) + (1 in other.winners)) / 2
        for one, other in zip(first, second, strict=True)
    ]
    return fmean(shares), NormalDist().inv_cdf(0.975) * stdev(shares) / deals**0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--scale", type=float, default=1, help="multiply the numbers of deals")
    parser.add_argument("--matches", action="store_true", help="play whole matches")
    parser.add_argument("--workers", type=int, default=1)
    asked = parser.parse_args()
    unit = "matches" if asked.matches else "rounds"
    print(f"| Game | Bot | Against | {unit.title()} | Won | 95% interval | Seconds |")
    print("|---|---|---|--:|--:|--:|--:|")
    for bot, rival, deals in DUELS:
        deals = max(2, round(deals * asked.scale))
        for game in asked.games:
            start = time.perf_counter()
            share, margin = duel(unorules.load(game), bot, rival, deals, asked.workers, unit)
            print(
                f"| `{game}` | `{bot.__name__}` | `{rival.__name__}` | {2 * deals:,} "
                f"| {share:.1%} | {share - margin:.1%} to {share + margin:.1%} "
                f"| {time.perf_counter() - start:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
