PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test docs bench grammar clean

demo: $(VENV)/.plain
	$(BIN)/unorules play h2o --players greedy,search,random --seed 7 --pace 0
	$(BIN)/unorules play no-mercy-tournament --players greedy,search,random --seed 7 --pace 0

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/unorules fmt --check rules/*.uno rules/*/*.uno
	$(MAKE) docs
	$(BIN)/pytest -q -n auto

docs: $(VENV)/.dev
	$(BIN)/sphinx-build -q -W --keep-going -j auto docs docs/_build/html

bench: $(VENV)/.bench
	$(BIN)/python tests/benchmarks/speed.py

# Run after editing grammars/uno.lark.
grammar: $(VENV)/.plain
	$(BIN)/python -c "from unorules._syntax.grammar import write_table; write_table()"

clean:
	rm -rf $(VENV) docs/_build dist .mypy_cache .pytest_cache .ruff_cache .hypothesis

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.plain: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	touch $@

$(VENV)/.dev $(VENV)/.bench: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[$*]"
	touch $@
