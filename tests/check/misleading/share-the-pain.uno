house rules "Share the pain"
  about "A defence card splits the debt between victim and attacker."

card "Share": 1 in each colour, 20 points
  if you owe cards:
    you draw half the penalty, rounded up
    the attacker draws half the penalty, rounded up
    cancel the penalty

rule "sharing"
  if you owe cards, you may answer a penalty with a "Share"

example "As a last card it still splits"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red "Draw 2", blue 1, blue 2
  Ben holds green "Share"
  Ann plays red "Draw 2"
  Ben plays green "Share"
  expect Ann holds 3 cards and Ben holds 1 card
