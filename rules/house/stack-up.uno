house rules "Stack equal or higher"
  about "Answer a draw card with one worth as much or more, and the total moves on."

rule "stacking"
  ruling "The last colour called stands, unless a coloured card covers it."
  if you owe cards, you may answer a penalty with a draw card whose value is at least the value of the penalty card
