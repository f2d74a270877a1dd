"""Places in the checkout."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
RULES = ROOT / "rules"
SAVES = ROOT / "tests" / "release" / "saves"
MISLEADING = ROOT / "tests" / "check" / "misleading"
EVERY_SENTENCE = Path(__file__).with_name("every_sentence.uno")
