"""The house-rule file from which an author starts."""

from __future__ import annotations

from unorules._authoring.script import NAMES
from unorules._authoring.transcript import quoted, written
from unorules._play.rules import Rules
from unorules._syntax.formatter import format_rules

_STARTER = """\
# Change anything here, and try it with: unorules check {game} {file}
# A line that begins with # is a comment. Take the # away to switch a line on.

house rules {title}
  about "A new wild card, which may not be anyone's last."
  # Bring in ready-made house rules. "unorules list" shows them all.
  # uses "stack-same", "jump-in"

# Change a number of the game.
# set "hand size" to 5

# A new card: how many there are, what it scores, and under it what it does.
card "Wild Trade": 2 wild, 50 points
  {call}
  you swap hands with the previous player

# A rule has a name. Under it, say what players may do, or what happens when.
rule "no trade to finish"
  if you hold 1 card, you may not play a "Wild Trade"
  # when you take a penalty:
  #   show your hand to every player

# An example is a test: lay out some cards, make moves, and say what you expect.
example "The trade goes backwards"
  playing {bundled} with {players}
  the top card is {top}
  {colour}
  Ann holds "Wild Trade", "Wild Trade"
  {last} holds {spare}
  Ann plays "Wild Trade"
  {choice}
  expect {last} holds only "Wild Trade"
"""


def starter(rules: Rules, game: str, file: str, title: str) -> str:
    """A file that loads on these rules and whose example passes. `game` is how they are named."""
    merged = rules._checked.rules
    count = next((count for count in rules.players if count > 2), rules.players[0])
    people = NAMES[:count]
    top, spare = rules.deck[:2]
    colour = merged.colours[0].text if merged.colours else None
    filled = _STARTER.format(
        game=game,
        file=file,
        title=quoted(title),
        call=f"you call the {merged.colour_word}" if colour else "",
        bundled=quoted(merged.game.name) if merged.game.source.bundled else "",
        players=", ".join(people),
        top=written(top),
        colour=f"the colour is {colour}" if colour and not top.colour else "",
        last=people[-1],
        spare=written(spare),
        choice=f"Ann chooses {colour}" if colour else "",
    )
    return format_rules("".join(line for line in filled.splitlines(True) if line != "  \n"))
