# FLAGS goes to the demo's evaluation or to the benchmark, as in `make demo FLAGS=--trust-projects`.
BIN := .venv/bin
PYTHON ?= $(shell for name in python3 python3.13 python3.12 python3.11; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && break; done)

.PHONY: setup demo test test-slow bench lint

setup: .venv/installed
	$(BIN)/python -m evaluator doctor --fix $(filter --trust-projects,$(FLAGS))

demo: setup
	$(BIN)/python -m evaluator eval --batch --dir output/mobileforge --input input/mobileforge $(FLAGS)

test: setup
	$(BIN)/python -m pytest -n 2

test-slow: setup
	$(BIN)/python -m pytest -n 2 -m slow

bench: setup
	$(BIN)/python -m benchmarks.speed $(FLAGS)

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: requirements.txt pyproject.toml
	test -x $(BIN)/pip || $(or $(PYTHON),$(error Python 3.11 or newer is needed: pass PYTHON=/path/to/python)) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	$(BIN)/python -m compileall -q screenproof testgen annotator evaluator
	touch $@
