"""Playing many games with bots, and reporting on how the rules behave."""
