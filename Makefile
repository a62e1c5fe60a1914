# `make lab`, `make app` and `make test` do all their own set-up.
PYTHON ?= python3
BIN := .venv/bin
JS := pigpile_replay/web/js
export DENO_NO_UPDATE_CHECK := 1

.PHONY: lab app test lint format bench installs logs schema pictures

lab: .venv/installed
	$(BIN)/pigpile lab . $(ARGS)

app: .venv/installed
	$(BIN)/pigpile app . $(ARGS)

test: lint
	$(BIN)/python -m scripts.chromium
	$(BIN)/pytest $(ARGS)

lint: .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deno lint --quiet $(JS)
	$(BIN)/deno check --quiet $(JS)
	$(BIN)/deno fmt --quiet --check $(JS)

format: .venv/installed-test
	$(BIN)/ruff check --silent --fix --exit-zero .
	$(BIN)/ruff format --quiet .
	$(BIN)/deno fmt --quiet $(JS)

bench: .venv/installed-bench
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m benchmarks $(ARGS)

installs: .venv/installed-test
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m scripts.installs $(or $(ARGS),$(PYTHON))

logs: .venv/installed
	$(BIN)/python -m scripts.sample_logs logs

schema: .venv/installed
	$(BIN)/python -m scripts.schema docs/log.schema.json

pictures: .venv/installed-test
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m scripts.pictures docs/pictures

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
