// Command pack compresses the runs in the folder reference into reference.zip, which is a sixth of their size.
package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"log"
	"os"
	"path"

	"github.com/boardbench/boardbench/internal/results"
)

func main() {
	if err := pack(os.DirFS("reference"), "reference.zip"); err != nil {
		log.Fatal(err)
	}
}

// pack stores no dates, so the same runs give the same archive.
func pack(runs fs.FS, to string) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	manifests, err := fs.Glob(runs, "*/"+results.ManifestFile)
	if err != nil {
		return err
	}
	for _, manifest := range manifests {
		for _, name := range []string{manifest, path.Join(path.Dir(manifest), results.ResultsFile)} {
			content, readErr := fs.ReadFile(runs, name)
			file, err := archive.Create(name)
			if err := errors.Join(readErr, err); err != nil {
				return err
			}
			if _, err := file.Write(content); err != nil {
				return err
			}
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(to, packed.Bytes(), 0o644)
}
