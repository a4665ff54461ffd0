# Every target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
PAGE_LINT := tests/web/lint

.PHONY: kit kit-board kit-case play test test-slow lint lint-page pictures soak web

play: .venv/.play
	$(BIN)/twinplay sim

web: .venv/.play
	$(BIN)/twinplay web

# The browser's tests are slow and stand together, so an idle worker takes some over.
test: .venv/.test
	$(BIN)/pytest -q -n auto --dist worksteal

# Installs from a wheel and from git, and plays on emulated Picos if TWINPLAY_UF2 names a CircuitPython UF2.
test-slow: .venv/.test
	$(BIN)/pytest -q -n auto -m slow -rs

soak: .venv/.play
	$(BIN)/twinplay soak --matches 10000

pictures: .venv/.test
	$(BIN)/pytest -q tests/ui/test_pictures.py --redraw
	$(BIN)/python -m twinplay_host.guide.pictures docs/pictures

kit: kit-board kit-case

# Needs KiCad 9. -P keeps code.py from hiding the standard library's `code`.
kit-board: .venv/.test
	PYTHONPATH=kit $(BIN)/python -P -m twinplay_kit.outputs

# Needs PrusaSlicer.
kit-case: .venv/.test
	PYTHONPATH=kit $(BIN)/python -P -m twinplay_kit.case.outputs

lint: .venv/.lint .venv/.stubs
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file mypy-firmware.ini --python-executable .venv/stubs/bin/python

# The browser page's types and lint. Needs Node.js.
lint-page: $(PAGE_LINT)/node_modules
	$(PAGE_LINT)/node_modules/.bin/tsc --project $(PAGE_LINT)
	$(PAGE_LINT)/node_modules/.bin/biome check --error-on-warnings --config-path $(PAGE_LINT) host/twinplay_host/web/page

$(PAGE_LINT)/node_modules: $(PAGE_LINT)/package-lock.json
	cd $(PAGE_LINT) && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c '' 2>/dev/null || { echo "Twinplay needs Python 3.11 or later, and '$(PYTHON)' does not run. Install it from https://www.python.org/downloads/, or on Debian or Ubuntu: sudo apt install python3 python3-venv" >&2; exit 2; }
	@$(PYTHON) -c 'import sys; sys.exit("Twinplay needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { echo "This Python lacks its venv module. On Debian or Ubuntu: sudo apt install python3-venv" >&2; exit 2; }
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	@touch $@

.venv/.test .venv/.lint: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -e '.[$*]'
	@touch $@

# CircuitPython's stubs clash with Blinka's modules of the same names, so they get an environment of their own.
.venv/.stubs: | $(BIN)/python
	$(BIN)/python -m venv .venv/stubs
	.venv/stubs/bin/python -m pip install -q --disable-pip-version-check --no-deps 'circuitpython-stubs==10.2.*'
	@touch $@
