"""An author's tools: running examples, and play-testing."""
