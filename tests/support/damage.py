"""Bundled rule files with slips made in them."""

import re
from collections import defaultdict
from functools import cache

from unorules._combine import bundle

WORD = re.compile(r'"[^"\n]*"|[\w-]+|\S')
ODDITIES = ("0", "-1", "33", "2001", "9" * 18, "9" * 30, '""', '"', "(", ")", ":", "'s", "#", "\t")
A_DECK = "colours red, blue\ncards 0 to 9: 3 in each colour\n"


def logic_of(name):
    """The lines that make the game: damage to prose or an example would change nothing."""
    text = bundle.text_of(name).partition("\nexample ")[0] + "\n" + A_DECK * (name == "base")
    prose = ("about ", "note ", "ruling ", "assumed ", "in short ", "fine print", "#")
    return [line for line in text.splitlines() if line and not line.lstrip().startswith(prose)]


@cache
def followers():
    """The words that follow each word somewhere. Such damage often still parses."""
    found = defaultdict(list)
    for line in every_line():
        words = WORD.findall(line)
        for before, word in zip(["", *words], words, strict=False):
            found[before].append(word)
    return found


@cache
def every_line():
    return [line for name in bundle.paths() for line in logic_of(name)]


def margin(line):
    return line[: len(line) - len(line.lstrip())]


def damage(lines, chance):
    row = chance.randrange(len(lines))
    line, words = lines[row], WORD.findall(lines[row]) or [""]
    at = chance.randrange(len(words))
    likely = chance.choice(followers()[words[at - 1] if at else ""] or ODDITIES)
    stranger = chance.choice(every_line())
    for_the_word = (
        *([likely],) * 6,
        [],
        [words[at]] * 2,
        [words[at][:-1]],
        [chance.choice(ODDITIES)],
        [chance.choice(WORD.findall(stranger))],
    )
    if chance.random() < 0.7:
        words[at : at + 1] = chance.choice(for_the_word)
        return [*lines[:row], margin(line) + " ".join(words), *lines[row + 1 :]]
    akin = [each for each in every_line() if margin(each) == margin(line)] or [line]
    for_the_line = ([], [f"  {line}"], [line[2:]], [line] * 2, *([line, chance.choice(akin)],) * 4)
    return [*lines[:row], *chance.choice(for_the_line), *lines[row + 1 :]] or [""]


def damaged(chance):
    """A damaged file, and what it is loaded on."""
    name = chance.choice(list(bundle.paths()))
    lines = logic_of(name)
    is_game = lines[0].startswith("game")
    for _ in range(chance.choice((1, 1, 1, 2, 3))):
        lines = damage(lines, chance)
    games = [each for each, path in bundle.paths().items() if path.parent.name == "rules"]
    return "\n".join(lines), None if is_game else chance.choice(games)
