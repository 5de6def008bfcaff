//go:build !amd64 || race

package known

// IsExact says that there is no such loop here.
const IsExact = false

// Mark does nothing.
func Mark([]byte) {}
