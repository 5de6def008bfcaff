//go:build unix

package gotest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// racing plays a test binary. The first time, it announces the next benchmark before the panic prints.
const racing = `#!/bin/sh
case "$*" in
*skip=*panics* | *bench=*sound*)
	printf 'BenchmarkA/sound\t1\t1 ns/op\t0 B/op\t0 allocs/op\n'
	exit
esac
echo BenchmarkA/panics
[ -e raced ] || echo BenchmarkA/sound | tee raced
echo 'panic: oops'
exit 2
`

func TestAPanicIsNotBlamedOnTheNextBenchmark(t *testing.T) {
	dir := t.TempDir()
	binary := Binary{Path: filepath.Join(dir, "racing"), Dir: dir, Timeout: time.Minute, Now: func() time.Duration { return 0 }}
	require.NoError(t, os.WriteFile(binary.Path, []byte(racing), 0o700))
	found := binary.Find(t.Context(), "BenchmarkA")
	assert.Equal(t, []string{"BenchmarkA/sound"}, found.Names)
	require.Len(t, found.Failures, 1)
	assert.Equal(t, "BenchmarkA/panics", found.Failures[0].Name)
}
