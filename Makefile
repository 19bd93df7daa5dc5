PYTHON ?= python3
VENV ?= .venv
# Subcommands of `python -m corpus.bench` that `make bench` runs; see corpus/README.md.
BENCH ?= cases jobs opt size forms wrong-code night
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
DEBIAN := mlir-16-tools mlir-19-tools mlir-22-tools libmlir-22 chromium chromium-driver valgrind

export PATH := $(abspath $(VENV))/bin:$(PATH)

.PHONY: demo test lint bench compilers

demo: $(VENV)/.installed
	$(VENV)/bin/reduce corpus/demo/bug.mlir --test corpus/demo/crash.sh -o -

test: $(VENV)/.installed-dev
	$(VENV)/bin/pytest -n auto --dist worksteal

lint: $(VENV)/.installed-dev
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy

bench: $(VENV)/.installed-dev
	set -e; for part in $(BENCH); do $(VENV)/bin/python -m corpus.bench $$part; done

# The real compilers and the browser, without which some tests skip. For Debian 12.
# IREE's `iree-opt` is a Python wrapper; the binary behind it starts much sooner.
compilers: $(VENV)/.installed
	dpkg -s $(DEBIAN) >/dev/null 2>&1 || { $(SUDO) apt-get update -qq && \
	  $(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $(DEBIAN); }
	$(VENV)/bin/pip install --quiet iree-base-compiler==3.14.0
	ln -sf $(abspath $(VENV))/lib/python*/site-packages/iree/compiler/_mlir_libs/iree-opt $(VENV)/bin/

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --editable .
	$(VENV)/bin/python -m compileall -q interestingness reducer transforms
	touch $@

$(VENV)/.installed-dev: $(VENV)/.installed
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@
