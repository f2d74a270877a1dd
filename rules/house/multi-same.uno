house rules "Several of a kind"
  about "Cards of one number or symbol go down together. Each takes effect, and the last sets the colour."

rule "several of a kind"
  you may add to your play a card that has the symbol of the top card
