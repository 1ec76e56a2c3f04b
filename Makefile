PYTHON ?= python3
BIN := .venv/bin

# These start servers and browsers, and play in real time or play whole suites.
SLOW := tests/simulators/bench/test_blind.py tests/browser tests/simulators/frames tests/studies/live/test_bots.py \
	tests/studies/runs/test_bench.py tests/simulators/worlds/screensim/test_drawing.py tests/ivgweb/speed \
	tests/ivgweb/test_command_line.py tests/simulators/test_gym.py tests/ivgweb/test_backup.py \
	tests/ivgweb/test_limits.py tests/ivgweb/test_upgrade.py tests/views
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile -m "not torch"

COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: run install test test-slow test-deployed test-torch test-servers test-wheel torch lint pins

# Options for `demo` go in ARGS, as in: make run ARGS="--port 8080"
run: install
	@$(BIN)/python manage.py demo $(ARGS)

install: .venv/.installed $(BIN)/ivg

test: .venv/.installed-dev
	$(BIN)/python -m tests.chromium
	$(PYTEST) $(addprefix --ignore=,$(SLOW)) $(ARGS)

test-slow: .venv/.installed-dev node_modules/.package-lock.json
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m tests.firefox
	$(PYTEST) $(SLOW) $(ARGS)

# Training and local models. The tests download 1.2 GB of weights, once.
torch: install .venv/.installed-torch

test-torch: .venv/.installed-dev .venv/.installed-torch
	$(BIN)/python -m tests.chromium
	$(BIN)/pytest -m torch $(ARGS)

# Real Ollama and llama.cpp with a small model, and a real server of S3's protocol.
test-servers: .venv/.installed-dev .venv/.installed-torch
	$(BIN)/pytest tests/simulators/providers/check_servers.py tests/ivgweb/check_bucket.py $(ARGS)

# The database's tests on PostgreSQL, then the services of docker-compose.yml without Docker.
test-deployed: .venv/.installed-dev node_modules/.package-lock.json
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m tests.deployed $(ARGS)

# Builds the wheel, and runs it from a new environment outside the checkout.
test-wheel: .venv/.installed-dev
	$(BIN)/python -m tests.chromium
	$(BIN)/pytest tests/ivgweb/package/check_wheel.py $(ARGS)

lint: .venv/.installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

# After a change to the dependencies in pyproject.toml. Needs uv.
pins:
	$(COMPILE) pyproject.toml -o requirements.txt
	$(COMPILE) pyproject.toml --group dev --extra speed -c requirements.txt -o requirements-dev.txt
	@# What torch itself needs depends on its build, CPU or CUDA, so that is left to pip.
	$(BIN)/python -c 'from ivgweb.installation import extras; print(*extras()["train"], sep="\n")' \
		| $(COMPILE) - --no-deps -o requirements-train.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Python 3.11 or newer is needed; name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# A stamp is a copy of what was installed, so a file that git has only touched installs nothing.
install_once = @cmp -s $< $@ || { echo "Installing $< into .venv" >&2; \
	$(BIN)/pip install --quiet -r $< $(1); } && cp $< $@

.venv/.installed: requirements.txt | $(BIN)/pip
	$(call install_once)

.venv/.installed-dev: requirements-dev.txt | $(BIN)/pip
	$(call install_once)

.venv/.installed-torch: requirements-train.txt | .venv/.installed
	$(call install_once,-c requirements.txt)

# A .venv that is a link belongs to another checkout, and must go on running that one's code.
$(BIN)/ivg: | .venv/.installed
	@test -L .venv || $(BIN)/pip install --quiet --no-deps --editable .

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund --loglevel=error
