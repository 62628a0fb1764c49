PYTHON ?= python3
BIN := .venv/bin

# The tests start hundreds of processes, and each would compile the package anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint base-tests bench gallery site install lock

demo: install
	mkdir -p demo
	$(BIN)/render --n 4 --gif -o demo/hanoi-4.gif
	$(BIN)/render --n 3 --video --quality draft -o demo/hanoi-3.mp4

# Installing and linting keep only one core busy, so the base tests run beside them.
test:
	@for job in video script test; do sh scripts/system-packages.sh $$job || exit; done
	@$(MAKE) --no-print-directory -j2 base-tests lint
	$(BIN)/pytest -q -n auto --dist worksteal --part rest

base-tests:
	$(PYTHON) scripts/other_pythons.py

lint: install node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm test --silent

bench: install
	@sh scripts/system-packages.sh bench
	$(BIN)/python benchmarks/run.py $(JOBS)

gallery: install
	$(BIN)/python scripts/gallery.py

site: install
	$(BIN)/python scripts/make_site.py site $(LANGS)

install: .venv/installed

.venv/installed: requirements.lock pyproject.toml
	@sh scripts/system-packages.sh video
	@echo "Installing the locked Python packages into .venv"
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-compile --require-hashes --no-deps -r requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	@touch $@

node_modules/.package-lock.json: package-lock.json
	@sh scripts/system-packages.sh script
	@echo "Installing ESLint and TypeScript into node_modules"
	npm ci --ignore-scripts --no-audit --no-fund --loglevel error

# Needs uv. The lock holds versions and hashes but no addresses, so plain pip installs it from any index.
lock:
	uv pip compile pyproject.toml --all-extras --group dev --group lint --group browser --universal --python-version 3.11 \
		--generate-hashes --no-annotate --custom-compile-command "make lock" --quiet -o requirements.lock
