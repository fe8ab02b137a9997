PYTHON ?= python3
DIR = campaign
BIN := .venv/bin
# Foundry's own tools, for the export tests. Without npm those tests are skipped, and pytest lists them.
NODE_TOOLS := $(if $(shell command -v npm),tests/export/node_modules/.package-lock.json)

.PHONY: kit studio lint check test wheel bench balance gallery clean

# Pass options with ARGS, as in: make kit ARGS="--system exalted --paper letter"
kit: .venv/installed
	$(BIN)/kitgen build $(ARGS)

# As in: make studio DIR=my-campaign ARGS=--share
studio: .venv/installed
	mkdir -p "$(DIR)"
	$(BIN)/kitgen studio "$(DIR)" $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check: lint
	$(BIN)/pytest -n auto --dist loadfile -q -m "not slow"

test: lint $(NODE_TOOLS)
	$(BIN)/python -m compileall -q kitgen
	$(BIN)/pytest -n auto --dist loadfile -q -rfEs

# Installs a wheel, and then the last commit by its git URL, and builds with each outside the checkout.
wheel: .venv/installed-dev
	set -e; away=$$(mktemp -d); trap 'rm -rf "$$away"' EXIT; \
	$(BIN)/python -m build --outdir "$$away" . > /dev/null; \
	$(PYTHON) -m venv "$$away/venv"; cd "$$away"; venv/bin/pip install --quiet kitgen-*.whl; \
	export KITGEN_CACHE="$$away/cache"; venv/bin/kitgen new campaign > /dev/null; cd campaign; \
	for system in sla exalted; do ../venv/bin/kitgen build --system $$system --out $$system; test -s $$system/booklet.pdf; done; \
	../venv/bin/python "$(CURDIR)/scripts/try_studio.py"; \
	../venv/bin/pip install --quiet --force-reinstall --no-deps "git+file://$(CURDIR)"; \
	../venv/bin/kitgen build kit --out from-git; test -s from-git/kit.pdf

bench: .venv/installed
	$(BIN)/python scripts/bench.py $(ARGS)

balance: .venv/installed
	$(BIN)/python -m scripts.balance $(ARGS)

gallery: .venv/installed-dev
	$(BIN)/python -m scripts.gallery
	$(BIN)/python -m scripts.cover

clean:
	rm -rf .venv .venv-peer build kitgen.egg-info tests/export/node_modules

tests/export/node_modules/.package-lock.json: tests/export/package.json tests/export/package-lock.json
	cd tests/export && npm ci --loglevel error

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q kitgen
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed
