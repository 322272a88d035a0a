PREFIX ?= /usr/local
LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
FYNE := fyne.io/tools/cmd/fyne@v1.7.4
NFPM := github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0
TOOLS := $(CURDIR)/.tools

# clang builds the OpenGL bindings in one minute, and gcc in five.
ifeq ($(origin CC),default)
CC = $$(command -v clang || echo cc)
endif
GO = CC="$(CC)" CGO_ENABLED=1 go

# Property tests draw the same cases each time; RAPID_SEED=0 draws new ones.
export RAPID_SEED ?= 1

.PHONY: run build test test-windows test-wayland test-arm test-avx512 lint bench bench-count bench-window soak pictures golden install uninstall package clean

run: build
	./queens

# Nothing needs Fyne's emoji font. TAGS=wayland builds for Wayland alone.
build:
	@.ci/setup build $(filter wayland,$(TAGS))
	$(GO) build -tags "no_emoji $(TAGS)" -o queens .

# These share nothing between goroutines, and the race detector would only slow them tenfold.
SEQUENTIAL := queens queens/ui/desktop \
	$(addprefix queens/engine/,game judge notation puzzle search solve) \
	$(addprefix queens/ui/internal/,draw/picture words/program testkit/realwindow)

# Vetting is left to lint. Results are not cached, as the cache cannot see the
# binary that the real-window tests build. The portable kernel's larger boards
# are too slow for the race detector, so they run without.
test:
	@.ci/setup build display programs
	$(GO) test -vet=off -count 1 $(SEQUENTIAL)
	all=$$($(GO) list ./...) && $(GO) test -vet=off -count 1 -race $$(echo "$$all" | grep -vxF $(SEQUENTIAL:%=-e %))
	$(GO) test -vet=off -run PublishedCounts/portable ./engine/count

# Wine fails to start about once in a thousand times unless setarch turns
# address randomisation off.
test-windows:
	@.ci/setup build display package wine
	GOBIN="$(TOOLS)" go install $(FYNE)
	PATH="$(TOOLS):$$PATH" .ci/package windows
	CC="$(CC)" setarch -R .ci/test-windows

test-wayland:
	@.ci/setup build display wayland sway
	CC="$(CC)" CGO_ENABLED=1 .ci/test-wayland

# These two run the counter's kernels on emulated processors.
test-arm:
	@.ci/setup qemu
	GOARCH=arm64 CGO_ENABLED=0 go test -count 1 -short -v -exec qemu-aarch64 \
		-run 'Kernel|PublishedCounts|RandomBoards|Version1' ./engine/count

test-avx512:
	@.ci/setup bochs
	.ci/test-avx512

lint:
	@.ci/setup build
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "gofmt would change: $$unformatted"; exit 1; }
	GOBIN="$(TOOLS)" go install $(LINT)
	$(GO) vet ./...
	GOARCH=arm64 go vet ./engine/count
	$(GO) run ./ui/internal/testkit/typecheck darwin arm64
	CC="$(CC)" "$(TOOLS)/golangci-lint" run

bench:
	@.ci/setup build
	$(GO) test -p 1 -run '^$$' -bench . -v ./engine/... ./ui/cli ./ui/internal/files/store ./ui/internal/views/watch/compare

# COMMIT names the one to compare with.
bench-count:
	.ci/bench-count "$(COMMIT)"

bench-window:
	@.ci/setup build display
	$(GO) test -run '^$$' -bench . -skip Soak -benchtime 1x -timeout 30m ./ui/internal/testkit/realwindow

soak:
	@.ci/setup build display
	$(GO) test -run '^$$' -bench Soak -benchtime 1x -timeout 1h -v ./ui/internal/testkit/realwindow

golden:
	@.ci/setup build
	QUEENS_GOLDEN=update $(GO) test -count 1 -run 'Looks?Right' ./ui/...

pictures:
	@.ci/setup build display pictures
	rsvg-convert --width 256 --output assets/icon.png assets/icon.svg
	$(GO) test -count 1 -run Pictures ./ui/internal/testkit/realwindow -pictures "$(CURDIR)/docs"

install: build
	.ci/stage queens "$(DESTDIR)" "$(PREFIX)"

uninstall:
	.ci/stage --list | while read -r file; do rm -f "$(DESTDIR)$(PREFIX)/$$file"; done

package:
	@.ci/setup build package
	GOBIN="$(TOOLS)" go install $(FYNE)
	GOBIN="$(TOOLS)" go install $(NFPM)
	CC="$(CC)" PATH="$(TOOLS):$$PATH" .ci/package linux windows nowindow

clean:
	rm -rf queens dist .tools
