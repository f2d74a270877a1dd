"""How much more memory `simulate` needs for each further game, by the peak of a new process."""

import argparse
import subprocess
import sys

_RUN = """
import resource, sys, unorules
unorules.simulate(unorules.load(sys.argv[1]), rounds=int(sys.argv[2])).to_dict()
unit = 1 if sys.platform == "darwin" else 1024
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit)
"""


def peak_bytes(game, rounds):
    return int(subprocess.check_output([sys.executable, "-c", _RUN, game, str(rounds)]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="h2o")
    parser.add_argument("--rounds", nargs=2, type=int, default=[10_000, 100_000], metavar="N")
    given = parser.parse_args()
    few, many = sorted(given.rounds)
    if few == many:
        parser.error("the two numbers of rounds must differ")
    low, high = peak_bytes(given.game, few), peak_bytes(given.game, many)
    print(f"{given.game}: {low:,} bytes at {few:,} rounds and {high:,} at {many:,}")
    print(f"{(high - low) / (many - few):.0f} bytes a game")


if __name__ == "__main__":
    main()
