house rules "Finish after the stack"
  about "A last draw card acts in full, and the win waits until the penalty is settled."

rule "a last draw card acts"
  note "If the penalty comes round to you, you take it and play on."
  rule "a last card does nothing" does not apply if the card is a draw card
