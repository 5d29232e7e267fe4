PYTHON ?= python3
BIN := .venv/bin
# uv is used where it is present, and `make UV=` does without it.
UV ?= $(shell command -v uv)
PIP ?= $(if $(UV),$(UV) pip,$(BIN)/pip)
# Python compiles a module when it first imports it, which spares the many that nothing imports.
ADD := VIRTUAL_ENV=.venv $(PIP) install --quiet --disable-pip-version-check --no-compile --no-deps
unexport PYTHONDONTWRITEBYTECODE

SERVER := requirements$(if $(filter off,$(ASKBACK_ENCODER)),-no-encoder)
FETCH_ENCODER := $(BIN)/python manage.py fetch_encoder || echo "Askback works without it, and asks for more confirmations."
# Compiles what a start imports, for users who may not write bytecode themselves.
WARM_UP := $(BIN)/python manage.py check >/dev/null 2>&1 || true

.PHONY: run install-server install test lint lock

install: .venv/.installed

# The demo answers before the encoder has arrived, and uses it from then on.
run: .venv/.$(SERVER)
	@(HF_HUB_DISABLE_PROGRESS_BARS=1 nice $(FETCH_ENCODER)) &
	$(BIN)/python manage.py demo $(ARGS)

install-server: .venv/.$(SERVER)
	@$(WARM_UP)
	@$(FETCH_ENCODER)

test: install
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder $(or $(ARGS),-m "not slow")

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Askback needs Python 3.11 or later: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(if $(UV),$(UV) venv --quiet --seed --allow-existing --python "$$(command -v $(PYTHON))",$(PYTHON) -m venv) .venv

# The server alone.
.venv/.$(SERVER): deploy/$(SERVER).txt pyproject.toml | $(BIN)/pip
	$(ADD) -r $<
	$(ADD) --no-build-isolation -e .
	@touch $@

# Everything: the extras, the client and the development tools.
.venv/.installed: requirements.txt pyproject.toml client/pyproject.toml | $(BIN)/pip
	$(ADD) -r $<
	$(ADD) --no-build-isolation -e . -e client
	@$(WARM_UP)
	@$(FETCH_ENCODER)
	@touch $@ .venv/.$(SERVER)

# Needs uv. Run it after changing a dependency in either pyproject.toml.
# A server does without hf-xet (11 MB), since plain HTTPS is enough for the encoder's two files.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-annotate --custom-compile-command "make lock"
LOCK_SERVER := $(LOCK) --constraints requirements.txt --group build pyproject.toml
lock:
	$(LOCK) --all-extras --group dev pyproject.toml client/pyproject.toml --output-file requirements.txt
	echo hf-xet | $(LOCK_SERVER) --excludes - --output-file deploy/requirements.txt
	printf '%s\n' huggingface-hub numpy onnxruntime tokenizers | \
		$(LOCK_SERVER) --excludes - --output-file deploy/requirements-no-encoder.txt
