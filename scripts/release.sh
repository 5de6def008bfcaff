#!/usr/bin/env bash
# Vets the code for each platform, then builds their archives and checksums.
#
#   scripts/release.sh [VERSION [DIR]]    by default CITATION.cff's version, and dist, which must not exist
set -euo pipefail
cd "$(dirname "$0")/.."
version=${1:-v$(sed -n 's/^version: //p' CITATION.cff)}
dist=${2:-dist}
[[ $version =~ ^[A-Za-z0-9._-]+$ ]] || { echo "the version may hold only letters, digits, dots and dashes" >&2 && exit 2; }
[[ ! -e $dist ]] || { echo "$dist already exists" >&2 && exit 2; }
scripts/vet-platforms.sh
mkdir "$dist"
dist=$(cd "$dist" && pwd)

for platform in linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64; do
	name=boardbench-$version-${platform/\//-}
	mkdir "$dist/$name"
	GOOS=${platform%/*} GOARCH=${platform#*/} CGO_ENABLED=0 go build -trimpath -buildvcs=true -o "$dist/$name/" ./cmd/boardbench
	cp -R README.md CHANGELOG.md LICENSE CITATION.cff docs "$dist/$name"
	if [[ $platform == windows/* ]]; then
		(cd "$dist" && zip -qr "$name.zip" "$name")
	else
		tar -C "$dist" -czf "$dist/$name.tar.gz" "$name"
	fi
	rm -r "${dist:?}/$name"
done
(cd "$dist" && shasum -a 256 boardbench-* >SHA256SUMS)
