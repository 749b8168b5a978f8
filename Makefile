# Every target needs Python 3.11 or newer, and installs the rest into .venv. Linting also needs npm.

PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# The tests' settings need no data folder, and leave none behind.
MANAGE := DJANGO_SETTINGS_MODULE=tests.settings DATABASE_URL= $(BIN)/python manage.py
SCHEMA := $(MANAGE) spectacular --fail-on-warn --validate
ON_SQLITE := DATABASE_URL= $(BIN)/pytest -m "both_databases and not postgres"
# A slow test waits for a third of its time or more, so each processor can take two.
BY_FILE := $(BIN)/pytest -n 4 --dist loadfile --no-loadscope-reorder --longest-first
PROGRAMS = $(basename $(notdir $(shell grep -l '^if __name__ == ' benchmarks/*.py)))
BENCHMARKS ?= $(PROGRAMS)

.PHONY: help install run test test-pooled test-all test-waiting test-busy \
	bench chaos lint lint-python lint-js schema words pins

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-13s %s\n", $$1, $$2}' Makefile

install: .venv/base.installed ## Install the server, as .venv/bin/meldhouse

run: .venv/base.installed ## Start a server (PORT=8000; ARGS go to `meldhouse serve`)
	@exec $(BIN)/meldhouse serve --port $(PORT) $(ARGS)

test: .venv/dev.installed ## The quick tests: on SQLite, or on the PostgreSQL in DATABASE_URL
	$(BIN)/pytest -n auto --maxprocesses 4 -m "not slow" $(ARGS)

test-pooled: .venv/dev.installed ## The quick tests that use a database, through a PgBouncer before DATABASE_URL
	$(BIN)/python -m tests.system.pooler -n auto --maxprocesses 4 -m "database and not slow" $(ARGS)

test-all: .venv/dev.installed ## The slow tests: real processes, brokers, a browser and faults
	$(ON_SQLITE)
	$(BY_FILE) -m slow $(ARGS)

test-waiting: .venv/dev.installed ## The part of test-all that mostly waits, and can run beside other work
	$(BY_FILE) -m "slow and waits" $(ARGS)

test-busy: .venv/dev.installed ## The rest of test-all
	$(ON_SQLITE)
	$(BY_FILE) -m "slow and not waits" $(ARGS)

bench: .venv/dev.installed .venv/peers.installed ## The benchmarks (BENCHMARKS="name ..." picks)
	@failed=; for name in $(BENCHMARKS); do \
		echo "== $$name"; $(BIN)/python -m benchmarks.$$name || failed="$$failed $$name"; \
	done; test -z "$$failed" || { echo "Failed:$$failed"; exit 1; }

chaos: .venv/dev.installed ## 200 games at once, while processes and services are killed
	$(BIN)/python -m tests.chaos $(ARGS)

lint: lint-js lint-python ## Style, types, imports, missing migrations and schema drift

lint-python: .venv/dev.installed ## The part of lint that needs no npm
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(MANAGE) makemigrations --check --dry-run
	$(SCHEMA) --file .venv/openapi.yaml
	@diff -u docs/openapi.yaml .venv/openapi.yaml || { echo "Run: make schema"; exit 1; }

lint-js: node_modules/.package-lock.json ## ESLint, and tsc with the schema's types
	npm run --silent lint

schema: .venv/dev.installed ## Record the examples' answers, and write docs/openapi.yaml
	RECORD_EXAMPLES=1 DATABASE_URL= $(BIN)/pytest -q tests/contract/test_stories.py -k answers_as_recorded
	$(SCHEMA) --file docs/openapi.yaml

words: .venv/dev.installed ## Refresh the site's .pot and .po files from its scripts
	$(BIN)/python -m games.web.extraction

COMPILE := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--no-header --no-annotate
pins: $(BIN)/python ## Compile pyproject.toml into requirements/ (ARGS=--upgrade renews them)
	$(INSTALL) uv
	$(COMPILE) $(ARGS) -o requirements/base.txt
	$(COMPILE) $(ARGS) -o requirements/dev.txt --extra dev -c requirements/base.txt
	$(COMPILE) $(ARGS) -o requirements/peers.txt --extra peers -c requirements/dev.txt

$(BIN)/python:
	@test -n "$(PYTHON)" || { echo "Meldhouse needs Python 3.11 or newer."; exit 1; }
	@$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/python
	@echo "Installing $< into .venv"
	@$(INSTALL) -r $<
	@$(INSTALL) --no-deps --editable .
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
