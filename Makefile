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

# Two processes with one PyTorch thread each, so that they don't fight over two cores.
test: .venv/installed-dev
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadgroup $(ARGS)

test-slow: .venv/installed-dev
	$(BIN)/pip install -r requirements.txt -e '.[ray]' 'transformers[serving]'
	$(BIN)/pytest -m slow $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# In order, as each uses the ones before. Each resumes from runs/; delete that folder to start afresh.
models: .venv/installed-dev
	for name in anatomy heads spots check judge filler wires restorer; do $(BIN)/python -m scripts.train_$$name || exit 1; done
	$(BIN)/python -m scripts.calibrate classifier
	$(BIN)/python -m scripts.calibrate judge
	$(BIN)/python -m scripts.train_questions train $(DATA)/questions/labels.csv runs/tagger.safetensors
	$(BIN)/python -m scripts.train_questions export runs/tagger.safetensors

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) start.py --install
	touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/pip install -r requirements-dev.txt
	touch $@
