#!/usr/bin/env bash
# Formatters, linters and type checkers for every language in the repository.
set -euo pipefail
cd "$(dirname "$0")/.."

unformatted=$(gofmt -l .)
if [[ -n $unformatted ]]; then
	echo "gofmt would change: $unformatted" >&2
	exit 1
fi
go vet ./...
go vet -tags calibration,purego ./bench ./internal/timing ./array/life ./bitboard/life ./bitboard/{chess,othello}
modules=(. {array,bitboard}/life/internal/asm bitboard/{chess,othello}/internal/asm examples/yourgame)
for module in "${modules[@]}"; do
	go mod tidy -C "$module" -diff
done
# In one workspace the linter analyses the standard library once, not once for each module.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
GOWORK=$scratch/go.work go work init "${modules[@]/#/$PWD/}"
GOWORK=$scratch/go.work golangci-lint run "${modules[@]/%//...}"

# The generated files must be what their generators write.
generated=({array,bitboard}/life/step_amd64.s bitboard/chess/replies_amd64.s bitboard/othello/kernels_amd64.s
	bitboard/chess/internal/attack/magics.go bitboard/chess/experiment/switch.go bench/lines.json)
before=$(cksum "${generated[@]}")
go generate ./...
if [[ $(cksum "${generated[@]}") != "$before" ]]; then
	echo "go generate changed one of: ${generated[*]}" >&2
	exit 1
fi

programs=bench/tenten/internal/languages/programs
ruff check --no-cache --select E,F,W,B,I,UP,ANN --line-length 100 "$programs" scripts
ruff format --no-cache --line-length 100 --check "$programs" scripts
mypy --strict --cache-dir /dev/null "$programs" scripts
g++ -std=c++17 -fsyntax-only -Wall -Wextra -Wshadow -Werror "$programs"/*.cpp
cppcheck --quiet --error-exitcode=1 --enable=warning,performance,portability --std=c++17 "$programs"/*.cpp

shellcheck -x .ci/run scripts/*.sh
actionlint
