game "No challenge"
  based on "crazy-eights"
  uses "plus4-challenge"
