PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PORT ?= 8000
PAGE := docs/playground
COMPILED := $(abspath $(VENV))/compiled
ON_THE_WHEEL := core engine lower play schemas learning language check rules/games release \
	limits/test_limits.py limits/test_cost.py simulate/test_games.py
SITE := docs/_build/html/playground

.PHONY: demo test test-compiled compiled docs manual playground playground-site playground-test bench grammar clean

demo: $(VENV)/.plain
	$(BIN)/unorules play h2o --players greedy,search,random --seed 7 --pace 0
	$(BIN)/unorules play no-mercy-tournament --players greedy,search,random --seed 7 --pace 0

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/unorules fmt --check rules/*.uno rules/*/*.uno
	$(MAKE) manual
	$(BIN)/pytest -q -n auto
	@echo "Skipped the browser tests, which need Node and Chromium. Run them with: make playground-test"

# Outside the checkout, so that only the wheel can be imported.
test-compiled: $(VENV)/.dev compiled
	cd $(COMPILED) && PYTHONPATH=. $(abspath $(BIN))/python -c "import unorules; assert unorules.COMPILED"
	cd $(COMPILED) && PYTHONPATH=. $(abspath $(BIN))/pytest -q -n auto $(addprefix $(CURDIR)/tests/,$(ON_THE_WHEEL))

compiled: $(VENV)/.dev
	rm -rf $(COMPILED)
	HATCH_BUILD_HOOKS_ENABLE=1 $(BIN)/python -m pip install -q --no-deps --target $(COMPILED) .

docs: manual
	@if command -v npm >/dev/null; then $(MAKE) playground-site; \
	else echo "Left out the playground, which needs Node."; fi

manual: $(VENV)/.dev
	$(BIN)/sphinx-build -q -W --keep-going -j auto docs docs/_build/html

playground: manual playground-site
	@echo "The playground is at http://127.0.0.1:$(PORT)/playground/"
	$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory docs/_build/html

playground-site: $(VENV)/.dev $(PAGE)/node_modules/.package-lock.json
	node $(PAGE)/build.mjs $(BIN)/python $(SITE)

playground-test: $(VENV)/.browser playground-site
	npm --prefix $(PAGE) run --silent check
	PLAYGROUND=$(SITE) $(BIN)/pytest -q -n 2 tests/playground/browser

$(PAGE)/node_modules/.package-lock.json: $(PAGE)/package-lock.json
	npm --prefix $(PAGE) ci --ignore-scripts

bench: $(VENV)/.bench compiled
	$(BIN)/python tests/benchmarks/speed.py
	PYTHONPATH=$(COMPILED) $(BIN)/python tests/benchmarks/speed.py

# Run after editing grammars/uno.lark.
grammar: $(VENV)/.plain
	$(BIN)/python -c "from unorules._syntax.grammar import write_table; write_table()"

clean:
	rm -rf $(VENV) docs/_build $(PAGE)/node_modules dist .mypy_cache .pytest_cache .ruff_cache .hypothesis

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.plain: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	touch $@

$(VENV)/.dev $(VENV)/.bench $(VENV)/.browser: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[$*]"
	touch $@
