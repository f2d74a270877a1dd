house rules "The Cancel card"
  about "A Cancel card wipes out a penalty, so that nobody draws."

option "a Cancel must match" is no

card "Cancel": 1 in each colour, 20 points
  cancel the penalty

rule "cancelling"
  you may answer a penalty with a "Cancel" that has the colour in force
  if "a Cancel must match" is no, you may answer a penalty with a "Cancel"

example "Nobody draws"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red "Draw 2", blue 1, blue 2
  Ben holds green "Cancel", blue 3, blue 4
  Ann plays red "Draw 2"
  Ben plays green "Cancel"
  expect no penalty is owed
  expect it is Cy's turn

example "Some tables want the colour to match"
  playing "classic" with Ann, Ben, Cy
  set "a Cancel must match" to yes
  the top card is red 5
  Ann holds red "Draw 2", blue 1, blue 2
  Ben holds green "Cancel", blue 3, blue 4
  Ann plays red "Draw 2"
  expect Ben may not play green "Cancel"
