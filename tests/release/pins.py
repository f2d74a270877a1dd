"""Each release has a folder here, with what it promised beyond the releases before it."""

from pathlib import Path

HERE = Path(__file__).parent
RELEASES = [HERE / "first"]


def lines(name):
    """Of the file with this name, in every release."""
    return [line for each in RELEASES for line in (each / name).read_text("utf-8").splitlines()]
