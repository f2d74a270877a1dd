"""What one seat can know of a game, and games made up from that alone."""
