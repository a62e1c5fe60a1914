# `make lab`, `make app` and `make test` do all their own set-up.
PYTHON ?= python3
BIN := .venv/bin
WEB := pigpile_replay/web
BUILT := $(WEB)/dist/style.css
NOTEBOOKS := --line-length 88 notebooks/*/*.ipynb
export DENO_NO_UPDATE_CHECK := 1
export DENO_TLS_CA_STORE ?= mozilla,system

.PHONY: lab app web bytecode test browsers quick lint format bench installs wheels logs schema types pictures train habits tips puzzles

lab: web
	$(BIN)/pigpile lab . $(ARGS)

app: web
	$(BIN)/pigpile app . $(ARGS)

web: $(BUILT)

test: lint web bytecode
	$(BIN)/deno test --quiet --no-check --allow-read=$(WEB)/dist tests/web
	$(BIN)/python -m scripts.chromium
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

# The main jobs in WebKit and Firefox. Selenium is told to fetch no drivers and to send no statistics.
browsers: .venv/installed-test web bytecode
	$(BIN)/python -m scripts.other_browsers
	SE_OFFLINE=true SE_AVOID_STATS=true xvfb-run -a -s "-screen 0 1600x1000x24" $(BIN)/pytest tests/other_browsers $(ARGS)

quick: .venv/installed-test web bytecode
	$(BIN)/deno test --quiet --no-check --allow-read=$(WEB)/dist tests/web
	$(BIN)/pytest -q -n 2 --dist worksteal -m "not slow" --ignore-glob '*/browser/*' $(ARGS)

# As pip does for a wheel. Where Python may not write bytecode itself, each of hundreds of processes would compile it all.
bytecode: .venv/installed
	$(BIN)/python -m compileall -q pigpile_replay

lint: .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/ruff format --check $(NOTEBOOKS)
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/deno lint --quiet $(WEB)/src tests scripts
	$(BIN)/deno check --quiet $(WEB)/src
	$(BIN)/deno fmt --quiet --check $(WEB)/src tests/web scripts/*.ts

format: .venv/installed-test
	$(BIN)/ruff check --silent --fix --exit-zero .
	$(BIN)/ruff format --quiet .
	$(BIN)/ruff format --quiet $(NOTEBOOKS)
	$(BIN)/deno fmt --quiet $(WEB)/src tests/web scripts/*.ts

bench: .venv/installed-bench web bytecode
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m benchmarks $(ARGS)

installs: .venv/installed-test
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m scripts.installs $(or $(ARGS),$(PYTHON))

wheels: .venv/installed-test
	$(BIN)/python -m scripts.wheels

logs: .venv/installed
	$(BIN)/python -m scripts.sample_logs logs

# A core each, for about half an hour, and then a few minutes for the endgame. The rival is the benchmarks' second network.
train: .venv/installed
	$(BIN)/python -m scripts.train benchmarks/rival.npy 2 1 & $(BIN)/python -m scripts.train pigpile_replay/coach/expert.npy 1 2 && wait $$!
	$(BIN)/python -m scripts.train_endgame pigpile_replay/coach/endgame.npy 1

habits: .venv/installed
	$(BIN)/python -m scripts.habit_baseline

tips: .venv/installed
	$(BIN)/python -m scripts.tips

puzzles: .venv/installed
	$(BIN)/python -m scripts.puzzles pigpile_replay/puzzle/generated.jsonl

schema: .venv/installed
	$(BIN)/python -m scripts.schema docs/log.schema.json

types: .venv/installed
	$(BIN)/python -m scripts.typescript $(WEB)/src/types.ts

pictures: .venv/installed-test web
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m scripts.pictures docs/pictures build/contact-sheets $(ARGS)

# Installing builds the bundles too. This builds them again once their source has changed.
$(BUILT): $(shell find $(WEB)/src -type f) deno.json hatch_build.py | .venv/installed
	$(BIN)/python hatch_build.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# JupyterLab's extension is copied even by an editable install.
.venv/installed: pyproject.toml $(WEB)/src/lab/static/stills.js | $(BIN)/python
	$(BIN)/python -m pip install --editable '.[build]'
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[build,$*]'
	@touch .venv/installed $@
