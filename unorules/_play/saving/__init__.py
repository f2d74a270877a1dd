"""Games as JSON and as pickles."""
