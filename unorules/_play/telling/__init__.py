"""The game in English: what happened, what is being asked, and why a move is allowed or not."""
