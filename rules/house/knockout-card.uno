house rules "Knock-out cards"
  about "A Wild Knockout removes the next player, unless they spend a Skip. A Wild Duel removes two."

card "Wild Knockout": 1 wild, 50 points
  in short "You call the next colour. The next player is knocked out, unless they discard a Skip."
  you call the colour
  the next player chooses up to 1 of their "Skip" cards
  if there is a chosen card:
    that player discards the chosen card
  otherwise:
    that player is knocked out

card "Wild Duel": 1 wild, 50 points
  you call the colour
  if there are more than 2 players:
    you choose another player
    both the chosen player and you are knocked out

example "Ben defends with a Skip"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Knockout", blue 1, blue 2
  Ben holds green "Skip", blue 3, blue 4
  Ann plays "Wild Knockout"
  Ann chooses red
  Ben chooses green "Skip"
  expect Ben is in the round

example "A duel leaves Cy the winner"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Duel", blue 1, blue 2
  Ann plays "Wild Duel"
  Ann chooses red
  Ann chooses Ben
  expect Cy won the round
