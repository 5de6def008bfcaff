#!/usr/bin/env bash
# Counts the lines of code of each program and primitive, into bench/lines.json.
set -euo pipefail
cd "$(dirname "$0")/.."
GOCOVERDIR=$(mktemp -d)
export GOCOVERDIR
trap 'rm -rf "$GOCOVERDIR"' EXIT
go run -cover -covermode=atomic -coverpkg=./array/...,./bitboard/...,./bench/internal/countlines ./bench/internal/countlines
