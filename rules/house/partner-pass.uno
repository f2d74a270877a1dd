house rules "Pass to your partner"
  about "Before the first turn, each player passes one card face down to their partner."
  uses "partners"

rule "passing to a partner", before "the first card"
  when the cards are dealt:
    every player chooses 1 of their cards in secret
    every player passes the chosen card to their partner

example "Everyone is asked before the first turn"
  playing "classic" with Ann, Ben, Cy, Di
  expect Ann is asked
  expect there is no top card

example "The cards cross at the same moment"
  playing "all-wild" with Ann, Ben, Cy, Di
  Ann chooses "Wild"
  Ben chooses "Wild"
  expect Cy sees nothing in Ann's hand
  Cy chooses "Wild"
  Di chooses "Wild"
  expect Ann sees "Wild" in Cy's hand
  expect Ben sees nothing in Cy's hand
