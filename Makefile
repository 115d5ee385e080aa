# A thin face over CMakePresets.json and cmake/scripts. `make help` lists the commands.
SETUP := cmake/scripts/setup.sh
BUILD := cmake/scripts/build
TOOLS := cmake/scripts/with-tools
NODE := $(TOOLS) node
SERVE_OPTIONS := $(if $(filter-out 0,$(LAN)),--lan) $(if $(PORT),--port=$(PORT)) $(if $(DATA),--data="$(DATA)")
SUITES := native wasm scripts screens rooms browser

.PHONY: help run dev dist server site-and-server console package check test $(SUITES:%=test-%) lint lint-cpp lint-js format bench \
	bench-core bench-browser bench-rooms monkey pictures assets screenshots setup clean tools checkers browsers proxy
.NOTPARALLEL:
MAKEFLAGS += --silent --no-print-directory

help: ## List these commands
	awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile

run: site-and-server ## Serve the game and its rooms. LAN=1 opens it to phones on the same network; PORT=8080; DATA=FOLDER
	$(NODE) cmake/scripts/run.js $(SERVE_OPTIONS)

dev: tools ## Serve a development build, rebuilt whenever a source changes. Takes LAN, PORT and DATA too
	$(NODE) cmake/scripts/run.js --dev $(SERVE_OPTIONS)

dist: tools ## Write the static site to dist/
	$(BUILD) web game
	$(NODE) web/site/build/dist.js

server: tools
	$(BUILD) server rooms
	$(NODE) web/site/build/room-server.js

site-and-server: dist server

console: tools ## Build build/console, the games behind a line protocol
	$(BUILD) native console

package: site-and-server ## Write build/cartes-sur-table.tar.gz: the site, and the server for its rooms
	$(NODE) web/site/build/package.js

check: checkers ## Build what changed, and run the native tests: C++, the console and the screens
	$(BUILD) check core_tests conformance_tests late_install_tests console screens
	$(TOOLS) ctest --test-dir build/check --output-on-failure --no-tests=error --parallel 3

test: setup ## Run every test and check
	$(NODE) cmake/scripts/test.js

test-native: checkers ## Only the C++ tests and the fuzzer, under ASan and UBSan
test-wasm: tools ## Only the C++ tests, as wasm under Node
test-scripts: checkers ## Only the tests that Node runs: the console, the pages' melds, the tooling
test-screens: checkers ## Only the tests of the screens, which need no browser
test-rooms: proxy ## Only the tests of the room server, on workerd
test-browser: browsers ## Only the browser tests
$(SUITES:%=test-%):
	$(NODE) cmake/scripts/test.js $(@:test-%=%)

lint: checkers ## Only the static checks
	$(NODE) cmake/scripts/test.js lint-js lint-cpp

lint-cpp: checkers ## Only clang-format and clang-tidy
lint-js: checkers ## Only Prettier, ESLint, tsc and actionlint
lint-cpp lint-js:
	$(NODE) cmake/scripts/test.js $@

format: checkers ## Format every source
	$(TOOLS) cmake/scripts/format

bench: bench-core bench-browser bench-rooms ## Print every benchmark

bench-core: tools ## Only the solver and the bots, native then wasm. BESIDE=COMMIT changes the baseline
	$(BUILD) native bench
	$(TOOLS) build/native/tests/bench
	$(BUILD) node bench
	$(NODE) build/node/tests/bench.cjs
	cmake/scripts/bench-beside $(or $(BESIDE),d31dc8c)

bench-browser: browsers dist ## Only the weight, loading times, frames and memory
	$(NODE) tests/tools/bench/browser/main.js

bench-rooms: site-and-server console ## Only the room server. ROOMS=500, DURATION=60, TABLES=10000 and BESIDE change the run
	earlier=$$(cmake/scripts/earlier-commit $(or $(BESIDE),d31dc8c) server) && \
	$(NODE) tests/tools/bench/rooms/main.js --beside="$$earlier" $(if $(ROOMS),--rooms=$(ROOMS)) $(if $(DURATION),--seconds=$(DURATION))
	$(NODE) tests/tools/bench/tables/main.js $(if $(TABLES),--tables=$(TABLES))

monkey: browsers dist ## Send 20,000 random events to the game. EVENTS and SEED change the run
	MONKEY_EVENTS=$(or $(EVENTS),20000) MONKEY_SEED=$(SEED) $(TOOLS) npx playwright test monkey

pictures: browsers site-and-server ## Accept how the screens look now, in tests/pictures/. ONLY=Rami narrows it
	ACCEPT_PICTURES=1 $(TOOLS) npx playwright test pictures.spec whole-games --grep-invert 'WebKit|Firefox' $(if $(ONLY),--grep '$(ONLY)')
	git status --short tests/pictures

assets: browsers ## Redraw the icons, the link previews and the video. Needs ffmpeg
	$(NODE) assets/make.js

screenshots: browsers dist ## Retake the manifest's and the README's screenshots from the game
	$(NODE) tests/browser/screenshots.js

setup: checkers browsers proxy ## Fetch every pinned tool and source. Each command fetches what it needs anyway

clean: ## Remove build/ and dist/. The shared cache of tools stays
	rm -rf build dist

tools:
	$(SETUP) build

checkers: tools
	$(SETUP) checks

browsers: tools
	$(SETUP) browsers

proxy: tools
	$(SETUP) proxy
