#!/usr/bin/env bash
# Fails if the working tree is slower than a revision. The table goes to standard
# output, and to the job summary if the CI system has one.
#
#   scripts/ci-gate.sh REF [flags of boardbench diff]
set -euo pipefail
ref=${1:?name a git revision}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# `go run` would turn every exit status into 1.
go build -o "$scratch/boardbench" ./cmd/boardbench
"$scratch/boardbench" diff --against "$ref" --format markdown "${@:2}" | tee -a "${GITHUB_STEP_SUMMARY:-/dev/null}"
