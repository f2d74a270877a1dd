house rules "Pull back"
  about "With no cards you are safe only when your turn comes again. A Draw 2 pulls you back in."

rule "going out"
  note "Until then, a swap or a pass can take your empty hand."
  when your turn starts, if you hold no cards and no penalty is owed:
    you win the round

rule "only a Draw 2 pulls back"
  instead of drawing a card, if you hold no cards and the top card is not a "Draw 2":
    nothing happens

rule "a lost turn still counts"
  when you take a penalty, if you hold no cards:
    you win the round
  instead of losing a turn, if you hold no cards:
    you win the round

example "A Draw 2 pulls Ann back in"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds red 1
  Ben holds red "Draw 2", blue 3, blue 4
  Ann plays red 1
  Ben plays red "Draw 2"
  expect Ann holds 2 cards

example "Play comes round, and Ann is safe"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red 1
  Ben holds red 2, blue 3, blue 4
  Cy holds red 3, blue 5, blue 6
  Ann plays red 1
  Ben plays red 2
  Cy plays red 3
  expect Ann won the round
