PYTHON ?= python3
VENV ?= .venv
# Subcommands of `python -m corpus.bench` that `make bench` runs; see corpus/README.md.
BENCH ?= cases jobs driver opt size forms features wrong-code night
PYTEST := $(VENV)/bin/pytest -n auto --dist worksteal

export PATH := $(abspath $(VENV))/bin:$(PATH)

.PHONY: demo test test-slow lint bench compilers

demo: $(VENV)/.installed
	$(VENV)/bin/reduce corpus/demo/bug.mlir --test corpus/demo/crash.sh -o -

test: $(VENV)/.installed-dev
	$(PYTEST) -m 'not slow'

test-slow: $(VENV)/.installed-dev
	$(PYTEST) -m slow

lint: $(VENV)/.installed-dev
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy

bench: $(VENV)/.installed-dev
	set -e; for part in $(BENCH); do $(VENV)/bin/python -m corpus.bench $$part; done

# The real compilers and the other programs that tests need. For Debian 12.
compilers: $(VENV)/.installed
	PYTHON=$(PYTHON) corpus/install-compilers $(VENV)/bin

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --editable .
	$(VENV)/bin/python -m compileall -q interestingness reducer transforms
	touch $@

$(VENV)/.installed-dev: $(VENV)/.installed
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@
