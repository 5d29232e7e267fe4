PYTHON ?= python3
BIN := .venv/bin
PIP ?= $(BIN)/pip
INSTALLED := .venv/.installed

.PHONY: install run test lint lock

install: $(INSTALLED)

$(INSTALLED): requirements.txt pyproject.toml client/pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("Askback needs Python 3.11 or later: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(PIP) install --quiet --disable-pip-version-check --no-deps -r requirements.txt
	$(PIP) install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e . -e client
	@$(BIN)/python manage.py fetch_encoder || echo "Askback works without it, and asks for more confirmations."
	touch $@

run: install
	$(BIN)/python manage.py demo $(ARGS)

test: install
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs uv. Run it after changing a dependency in either pyproject.toml.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --no-annotate --custom-compile-command "make lock" \
		--all-extras --group dev pyproject.toml client/pyproject.toml --output-file requirements.txt
