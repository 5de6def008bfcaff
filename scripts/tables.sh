#!/usr/bin/env bash
# Fails unless each implementation declares just the lookup tables that its timed work reads.
set -euo pipefail
cd "$(dirname "$0")/.."
GOCOVERDIR=$(mktemp -d)
export GOCOVERDIR
trap 'rm -rf "$GOCOVERDIR"' EXIT
go run -cover -covermode=atomic -coverpkg=./array/...,./bitboard/...,./bench/internal/tablecheck ./bench/internal/tablecheck
