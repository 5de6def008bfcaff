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
go vet -tags calibration,purego ./bench ./internal/timing ./{array,bitboard}/{life,othello} ./bitboard/chess
modules=(. internal/asm {array,bitboard}/{life,othello}/internal/asm bitboard/chess/internal/asm examples/yourgame)
for module in "${modules[@]}"; do
	go mod tidy -C "$module" -diff
done
# In one workspace the linter analyses the standard library once, not once for each module.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
GOWORK=$scratch/go.work go work init "${modules[@]/#/$PWD/}"
GOWORK=$scratch/go.work golangci-lint run "${modules[@]/%//...}"

# The generated files must be what their generators write.
generated=({array,bitboard}/life/step_amd64.s bitboard/chess/replies_amd64.s {array,bitboard}/othello/kernels_amd64.s
	bitboard/chess/internal/attack/magics.go bitboard/chess/experiment/switch.go bench/lines.json)
before=$(cksum "${generated[@]}")
go generate ./...
if [[ $(cksum "${generated[@]}") != "$before" ]]; then
	echo "go generate changed one of: ${generated[*]}" >&2
	exit 1
fi
# avo hands out the registers that only AVX-512 has once the others run out, and says nothing.
awk '/^TEXT/ { isAVX2 = /AVX2\(/ }
	isAVX2 && /[ ,]([XY](1[6-9]|[23][0-9])|[ZK][0-9]+)(,|$)/ { print FILENAME ": AVX2 has no such register:" $0; failed = 1 }
	END { exit failed }' "${generated[@]}"

ruff check --no-cache --select E,F,W,B,I,UP,ANN --target-version py39 --line-length 100 ports/python scripts
ruff format --no-cache --line-length 100 --check ports/python scripts
mypy --strict --cache-dir /dev/null ports/python scripts

gcc -fsyntax-only -Wall -Wextra -Wshadow -Werror ports/c/*.c
g++ -std=c++17 -fsyntax-only -Wall -Wextra -Wshadow -Werror ports/cpp/*.cpp
for source in ports/c/*.c ports/cpp/*.cpp; do # each board is a program of its own
	cppcheck --quiet --error-exitcode=1 --enable=warning,performance,portability "$source"
done

javac -Xlint:all -Werror -d "$scratch/classes" ports/java/*.java
checkstyle -c /google_checks.xml ports/java >"$scratch/checkstyle"
if grep '^\[WARN' "$scratch/checkstyle"; then # which do not fail it
	exit 1
fi

packages=$(dirname "$(command -v eslint)")/..
NODE_PATH=$packages eslint --config scripts/eslint.config.cjs ports/javascript
tsc --noEmit --allowJs --checkJs --strict --target es2022 --module nodenext \
	--typeRoots "$packages/@types" --types node ports/javascript/*.mjs

shellcheck -x .ci/run scripts/*.sh
actionlint
