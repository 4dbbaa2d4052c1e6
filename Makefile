PYTHON ?= python3
BIN := .venv/bin
DATA := $(wildcard ../shared/data)

ifneq ($(DATA),)
export HILUM_STARTER ?= $(abspath $(DATA)/starter)
export HILUM_TEST_DATA ?= $(abspath $(DATA))
endif

.PHONY: run test test-slow lint models

run: .venv/installed
	$(BIN)/hilum $(ARGS)

# Two processes with one PyTorch thread each, so that they don't fight over two cores. Compiling first spares
# each server that a test starts from doing so, where Python is set to keep no bytecode.
test: .venv/installed-dev
	$(BIN)/python -m compileall -q app.py agents tools ui
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadgroup $(ARGS)

test-slow: .venv/installed-dev
	$(BIN)/pip install -r requirements.txt -e '.[ray]' 'transformers[serving]'
	$(BIN)/pytest -m slow $(ARGS)

# Deno only reads the scripts and styles in assets/web: `check` finds undefined names and wrong imports.
lint: export DENO_NO_UPDATE_CHECK := 1
lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deno lint
	$(BIN)/deno check assets/web/*.js
	$(BIN)/deno fmt --check

# In order, as each uses the ones before. Each resumes from runs/; delete that folder to start afresh.
models: .venv/installed-dev
	for name in anatomy spots heads check survey judge wires restorer close_up lung_edge; do $(BIN)/python -m scripts.training.train_$$name || exit 1; done
	$(BIN)/python -m scripts.training.tune_encoder
	$(BIN)/python -m scripts.training.train_rim
	$(BIN)/python -m scripts.training.calibrate classifier
	$(BIN)/python -m scripts.training.calibrate judge
	$(BIN)/python -m scripts.training.train_questions train $(DATA)/questions/labels.csv runs/tagger.safetensors
	$(BIN)/python -m scripts.training.train_questions export runs/tagger.safetensors
	for name in concerns care acts; do $(BIN)/python -m scripts.training.train_concerns $$name || exit 1; done
	$(BIN)/python -m scripts.training.train_reports train runs/reports.safetensors
	$(BIN)/python -m scripts.training.train_reports export runs/reports.safetensors
	$(BIN)/python -m scripts.training.train_linear advice
	$(BIN)/python -m scripts.training.train_turns train runs/turns.safetensors
	$(BIN)/python -m scripts.training.train_turns export runs/turns.safetensors
	$(BIN)/python -m scripts.training.train_turns index

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) start.py --install
	touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/pip install -r requirements-dev.txt
	touch $@
