# shellcheck shell=bash
# Source this on Debian or Ubuntu to install the linters and the outside programs
# that the tests compare with, and to put them on PATH.

tools=${BOARDBENCH_TOOLS:-$HOME/.cache/boardbench-tools}
export PATH="$tools/bin:$tools/node/node_modules/.bin:$PATH:/usr/games:$tools/conda/bin:$tools/python/bin"

packages=()
for pair in g++:g++ javac:default-jdk-headless node:nodejs npm:npm python3:python3 pypy3:pypy3 \
	shellcheck:shellcheck cppcheck:cppcheck checkstyle:checkstyle valgrind:valgrind stockfish:stockfish bgolly:golly \
	chromium:chromium pdflatex:texlive-latex-recommended; do
	command -v "${pair%:*}" >/dev/null || packages+=("${pair#*:}")
done
if ((${#packages[@]})); then
	as_root=()
	((EUID == 0)) || as_root=(sudo)
	"${as_root[@]}" apt-get update -qq
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi

golangci_version=2.12.2
actionlint_version=1.7.12
# Building the Go linters takes minutes, so conda-forge's builds come first.
if [[ ! -d $tools/conda ]] && command -v micromamba >/dev/null; then
	if micromamba create -y -q -p "$tools/conda" -c conda-forge ruff mypy "golangci-lint=$golangci_version" "actionlint=$actionlint_version"; then
		mkdir -p "$tools/bin"
		ln -sf "$tools"/conda/bin/{golangci-lint,actionlint} "$tools/bin"
	fi
fi
[[ -x $tools/bin/golangci-lint ]] || GOBIN=$tools/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$golangci_version"
[[ -x $tools/bin/actionlint ]] || GOBIN=$tools/bin go install "github.com/rhysd/actionlint/cmd/actionlint@v$actionlint_version"
if [[ ! -x $tools/node/node_modules/.bin/tsc ]]; then
	npm install --silent --prefix "$tools/node" eslint@9 @eslint/js@9 typescript@5 @types/node@18
fi
if ! command -v ruff >/dev/null || ! command -v mypy >/dev/null; then
	python3 -m venv "$tools/python"
	"$tools/python/bin/pip" install -q ruff mypy
fi
