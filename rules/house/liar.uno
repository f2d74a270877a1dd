house rules "Liar"
  about "Sevens and eights are played face down, as whatever their player says. The next player may call the bluff, and whoever was wrong draws two."
  assumed "Sevens and eights stand in for the marked cards of a deck that has them."

rule "lying"
  you may play a 7 or an 8 face down as any card
  you may not play a 7 or an 8 face up

rule "calling a bluff"
  in short "When you put a card face down, even your last, the next player may turn it over. If you lied, you draw 2 cards. If not, they do."
  ruling "The card counts as what was said, even once it is shown to be something else."
  when you put down a card that is face down:
    if the next player wants to:
      show this card to every player
      if this card is a bluff:
        you draw 2 cards
      otherwise:
        the next player draws 2 cards

example "A bluff that nobody calls acts, and stays hidden"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds blue 7, green 1, green 2
  Ann plays blue 7 as red "Skip"
  Ben chooses no
  expect the top card is a red "Skip" and the top card is face down
  expect it is Cy's turn

example "A liar who is caught draws"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds blue 7, green 1, green 2
  Ann plays blue 7 as red 1
  Ben chooses yes
  expect Ann holds 4 cards
  expect the colour in force is red

example "Whoever doubts the truth draws"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds red 7, green 1, green 2
  Ben holds blue 1, blue 2
  expect Ann may not play red 7 as itself
  expect Ann may not play red 7 as blue 1
  Ann plays red 7 as red 7
  Ben chooses yes
  expect Ben holds 4 cards and Ann holds 2 cards
