house rules "Hero decks"
  about "Each player draws from a deck of their own, and is out when it runs dry. A 1 turns up an event from the danger pile. Every hero can see what their deck will bring next."
  assumed "The events and the power are small ones, to be replaced by a table's own."

draw pile "deck" for each player
pile "danger", starting with every "Ambush" or "Storm"

card "Ambush": 3 wild
  you draw 2 cards

card "Storm": 3 wild
  every player draws 1 card

rule "foresight"
  you may see the top card of your "deck" pile

rule "danger"
  in short "When you play a 1, show the top card of the danger pile and do what it says. Then shuffle it back in."
  when you play a 1:
    show the top card of the "danger" pile to every player
    the top card of the "danger" pile takes effect
    shuffle the "danger" pile

rule "reshuffling"
  when the draw pile runs out:
    you are knocked out

example "A player draws from their own deck"
  playing "classic" with Ann, Ben
  the top card is red 5
  Ann holds blue 1, blue 2
  Ann's "deck" pile is green 9, green 8
  Ann uses "draw"
  expect Ann holds only blue 1, blue 2, green 9
  expect there is 1 card in Ann's "deck" pile

example "A 1 brings danger"
  playing "classic" with Ann, Ben
  the top card is red 5
  the "danger" pile is "Storm"
  Ann holds red 1, blue 1, blue 2
  Ben holds green 1
  Ann plays red 1
  expect Ann holds 3 cards and Ben holds 2 cards

example "A player whose deck has run out is knocked out"
  playing "classic" with Ann, Ben, Cy
  the top card is red 5
  Ann holds blue 1, blue 2
  Ann's "deck" pile is no cards
  Ann uses "draw"
  expect Ann is knocked out
