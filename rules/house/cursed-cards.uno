house rules "Cursed cards"
  about "When the meter is full everyone gets a Curse, which costs a card each turn that it is held."

option "full meter" is 20, from 1 to 200
counter "meter"

card "Wild Curse": 10 wild, 50 points
  you call the colour

rule "curses wait aside", before "the deal"
  in short "Keep the Wild Curse cards aside, out of the draw pile."
  when a round starts:
    move the "Wild Curse" cards in the draw pile aside

rule "played curses wait aside", after "reshuffling"
  fine print
  when the draw pile runs out:
    move the "Wild Curse" cards in the draw pile aside

rule "curses wear off"
  in short "Once the draw pile has run out 2 times, no more Curses are handed out, and they cost nothing to hold."
  ruling "Once the draw pile has run out twice, a Curse is an ordinary wild. Otherwise a round need never end."
  rule "the meter" does not apply if the number of times the draw pile has run out is at least 2
  rule "the curse" does not apply if the number of times the draw pile has run out is at least 2

rule "the meter"
  in short "After every {full meter} cards played, everyone takes one from those set aside."
  when you play a card:
    add 1 to "meter"
    if "meter" is at least "full meter" and every player holds a card:
      set "meter" to 0
      for each player:
        that player takes 1 of the "Wild Curse" cards in the cards set aside

rule "the curse"
  in short "At the end of your turn, draw 1 card for each that you hold."
  when your turn ends:
    you draw 1 card for each "Wild Curse" in your hand

example "A Curse that is kept costs a card"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds "Wild Curse", red 1, blue 2
  Ann plays red 1
  expect Ann holds 3 cards

example "The first card fills a meter of one"
  playing "all-wild" with Ann, Ben
  set "full meter" to 1
  expect there are 10 cards set aside
  Ann plays "Wild"
  expect every player holds a "Wild Curse"
