// Package reports builds the reference run into the binary.
package reports

import _ "embed" // for the two files

// The two files of the reference run.
var (
	//go:embed reference/manifest.json
	Manifest []byte
	//go:embed reference/results.txt
	Results []byte
)
