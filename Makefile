# Every target sets up what it needs in .venv. ARGS goes to the program or to pytest.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test check soak bench snapshots docs catalogue other-python

play: .venv/.for-play
	@$(BIN)/python -m kusemono_tui $(ARGS)

# Hundreds of tests start the program, and each would compile it anew where Python keeps no bytecode.
test: .venv/.for-work
	@$(BIN)/python -m compileall -q kusemono_tui
	$(BIN)/pytest -n auto $(ARGS)

check: .venv/.for-work
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

soak: .venv/.for-work
	$(BIN)/pytest --soak $(ARGS)

bench: .venv/.for-work
	$(BIN)/python -m benchmarks $(ARGS)

snapshots: .venv/.for-work
	$(BIN)/pytest tests/ui/test_snapshots.py --snapshot-update

docs: .venv/.for-work
	$(BIN)/python -m scripts.numbers_table
	$(BIN)/python -m scripts.screenshot
	$(BIN)/python -m scripts.moving_picture

catalogue: .venv/.for-play
	$(BIN)/python -m scripts.seed_catalogue > tests/bots/catalogue.txt

# As in: make other-python PYTHON=python3.13
other-python:
	$(PYTHON) -m venv --clear .venv/other
	.venv/other/bin/pip install --quiet msgspec typing-extensions
	.venv/other/bin/python -m scripts.seed_catalogue | diff - tests/bots/catalogue.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Kusemono needs Python 3.11 or later. Name one, as in: make play PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.for-play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.for-work: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.for-play
