// Package reports builds the reference runs into the binary.
package reports

import (
	"archive/zip"
	"bytes"
	_ "embed" // for the archive
	"io/fs"
)

//go:generate go run ./internal/pack

//go:embed reference.zip
var archive []byte

// Reference returns a folder for each reference run, with its manifest and its samples.
func Reference() (fs.FS, error) { return zip.NewReader(bytes.NewReader(archive), int64(len(archive))) }
