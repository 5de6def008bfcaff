//go:build !linux

package cachegrind

import "errors"

func runInFork(func()) (int, error) { return 0, errors.ErrUnsupported }
