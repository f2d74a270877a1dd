rule "matching too"
  you may play a numbr card
  you may play a gren 5
  you may play a skip card
  you may play a lucky card
  if the top card is playble, you may not use "draw"
  you may not play a black card
