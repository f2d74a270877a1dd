house rules "Stack the same kind"
  about "Answer a draw card with the same kind in any colour, and the total moves on."

rule "stacking"
  if you owe cards, you may answer a penalty with a draw card that has the symbol of the penalty card
