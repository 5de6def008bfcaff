#!/usr/bin/env bash
# Vets the code and its tests for other platforms. With an empty build cache each
# takes over a minute, which is why .ci/run leaves this to the release.
set -euo pipefail
cd "$(dirname "$0")/.."

for platform in linux/386 linux/arm64 darwin/arm64 windows/amd64; do
	GOOS=${platform%/*} GOARCH=${platform#*/} go vet ./...
done
