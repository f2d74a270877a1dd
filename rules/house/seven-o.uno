house rules "Seven-O"
  about "A 7 swaps two hands, and a 0 passes every hand along."
  uses "seven-swap", "zero-rotate"
