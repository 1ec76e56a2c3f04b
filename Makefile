PYTHON ?= python3
BIN := .venv/bin

# These start servers and browsers, and play in real time.
SLOW := tests/browser tests/frames tests/live/test_bots.py tests/runs/test_bench.py \
	tests/screensim/test_drawing.py tests/test_command_line.py tests/test_gym.py
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile -m "not torch"

.PHONY: run test test-slow test-deployed test-torch torch lint pins

# Options for `demo` go in ARGS, as in: make run ARGS="--port 8080"
run: .venv/.installed
	@$(BIN)/python manage.py demo $(ARGS)

test: .venv/.installed-dev
	$(BIN)/python -m tests.chromium
	$(PYTEST) $(addprefix --ignore=,$(SLOW)) $(ARGS)

test-slow: .venv/.installed-dev node_modules/.package-lock.json
	$(BIN)/python -m tests.chromium
	$(PYTEST) $(SLOW) $(ARGS)

# Training and local models. The tests download 1.2 GB of weights, once.
torch: .venv/.installed-torch

test-torch: .venv/.installed-dev torch
	$(BIN)/python -m tests.chromium
	$(BIN)/pytest -m torch $(ARGS)

# The database's tests on PostgreSQL, then the services of docker-compose.yml without Docker.
test-deployed: .venv/.installed-dev node_modules/.package-lock.json
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m tests.deployed $(ARGS)

lint: .venv/.installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

# After a change to the dependencies in pyproject.toml. Needs uv.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml -o requirements.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --group dev -c requirements.txt -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Python 3.11 or newer is needed; name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.installed: requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -r requirements.txt
	@touch $@

.venv/.installed-dev: requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -r requirements-dev.txt
	@touch $@

.venv/.installed-torch: requirements-train.txt .venv/.installed
	$(BIN)/pip install --quiet -r requirements-train.txt -c requirements.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund --loglevel=error
