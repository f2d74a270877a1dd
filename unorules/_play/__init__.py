"""What a program holds: rules, games, views, events and saves."""
