house rules "Change seats"
  about "With four or more players, a Wild Musical Chairs changes two seats and turns the direction."

card "Wild Musical Chairs": 2 wild, 50 points
  you call the colour
  if there are at least 4 players:
    you choose another player
    you swap seats with the chosen player
    reverse the direction

example "Ann moves to Cy's seat, and play runs the other way"
  playing "classic" with Ann, Ben, Cy, Di
  the top card is red 5
  Ann holds "Wild Musical Chairs", blue 1, blue 2
  Ben holds red 1, blue 3, blue 4
  Ann plays "Wild Musical Chairs"
  Ann chooses red
  Ann chooses Cy
  Ben plays red 1
  expect it is Cy's turn

example "With three players it is a plain wild"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds "Wild Musical Chairs", blue 1, blue 2
  Ann plays "Wild Musical Chairs"
  Ann chooses red
  expect it is Ben's turn
