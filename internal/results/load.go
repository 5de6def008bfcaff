package results

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/boardbench/boardbench/internal/benchlog"
	"github.com/boardbench/boardbench/internal/textfile"
)

const (
	resultsLimit  = 1024 * textfile.MiB
	manifestLimit = 16 * textfile.MiB
)

// Run is a run's folder, or a log of benchmark output: a run whose manifest knows next to nothing.
type Run struct {
	Path string
	Name string // what a report calls it, which says nothing of this machine
	*Manifest
	Series   []*Series
	Warnings []string
	Faults   []string // the warnings that mean that results are missing
	Keys     []string // of its configuration, those that are ignored too
	Skipped  []string // the benchmarks that skipped themselves

	ending benchlog.Ending
	units  map[string]Unit
}

func (r *Run) isLog() bool { return r.Format == 0 }

// Fingerprint changes if the samples do.
func (r *Run) Fingerprint() string {
	if !r.isLog() {
		return r.ResultsSHA256
	}
	var samples strings.Builder
	for _, series := range r.Series {
		fmt.Fprint(&samples, series.Name, series.Values)
	}
	return samples.String()
}

// Load reads a run's folder, a folder of runs, or a file of benchmark output.
// Results that differ only in the keys to ignore are pooled.
func Load(path string, ignore ...string) ([]*Run, error) {
	if filepath.Base(path) == ManifestFile {
		path = filepath.Dir(path)
	}
	if info, err := os.Stat(path); path == "-" || err != nil || !info.IsDir() {
		run, err := textfile.Parse(path, resultsLimit, func(text io.Reader) (*Run, error) {
			return Parse(text, textfile.PublicName(textfile.Name(path)), &Manifest{Finished: true}, ignore...)
		})
		if err == nil {
			run.Path = textfile.Name(path)
		}
		return []*Run{run}, err
	}
	dirs := RunsAt(path)
	if len(dirs) == 0 {
		return nil, fmt.Errorf("%s: neither it nor a folder in it has a %s", path, ManifestFile)
	}
	var runs []*Run
	var skipped []string
	for i, dir := range dirs {
		manifest, samples, err := readFolder(dir)
		if err != nil {
			return nil, err
		}
		if manifest.RoundsDone == 0 && (len(runs) > 0 || i < len(dirs)-1) { // it should not hide the others
			skipped = append(skipped, filepath.Base(dir)+" is left out: it stopped before it finished a round")
			continue
		}
		run, err := newRun(dir, manifest, samples, ignore...)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	runs[0].Warnings, runs[0].Faults = append(runs[0].Warnings, skipped...), append(runs[0].Faults, skipped...)
	return runs, nil
}

// Decode reads the runs in the folders of a file system, and gives them all one name.
func Decode(name string, files fs.FS) (runs []*Run, err error) {
	folders, err := fs.ReadDir(files, ".")
	for _, folder := range folders {
		run, err := decodeFolder(name, files, folder.Name())
		if err != nil {
			return nil, fmt.Errorf("%s/%s: %w", name, folder.Name(), err)
		}
		runs = append(runs, run)
	}
	return runs, err
}

func decodeFolder(name string, files fs.FS, dir string) (*Run, error) {
	encoded, manifestErr := fs.ReadFile(files, dir+"/"+ManifestFile)
	samples, samplesErr := fs.ReadFile(files, dir+"/"+ResultsFile)
	manifest, err := decodeManifest(encoded)
	if err := cmp.Or(manifestErr, samplesErr, err); err != nil {
		return nil, err
	}
	if samples, err = hashedPart(manifest, samples); err != nil {
		return nil, err
	}
	return newRun(name, manifest, samples)
}

// Newest returns the run in RunsDir with the latest date among those wanted, or "".
func Newest(wanted func(*Manifest) bool) (newest string) {
	var latest time.Time
	for _, dir := range runsIn(RunsDir) {
		if manifest, err := ReadManifest(dir); err == nil && wanted(manifest) && !manifest.Date.Before(latest) {
			newest, latest = dir, manifest.Date
		}
	}
	return newest
}

// IsRun reports whether a folder is a run's.
func IsRun(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, ManifestFile))
	return err == nil
}

// RunsAt returns a run's folder, or else those of the runs in it.
func RunsAt(dir string) []string {
	if IsRun(dir) {
		return []string{dir}
	}
	return runsIn(dir)
}

func runsIn(parent string) (dirs []string) {
	entries, _ := os.ReadDir(parent) // a folder that cannot be read holds no runs
	for _, entry := range entries {
		if dir := filepath.Join(parent, entry.Name()); IsRun(dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

func newRun(path string, manifest *Manifest, samples []byte, ignore ...string) (*Run, error) {
	if manifest.RoundsDone == 0 {
		return nil, fmt.Errorf("%s: the run stopped before it finished a round; "+
			"complete it with run --resume --out and this folder", path)
	}
	run, err := Parse(bytes.NewReader(samples), ResultsFile, manifest, ignore...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Join(path, ResultsFile), err)
	}
	run.Path, run.Name = path, filepath.Base(path)
	if run.noteWhatIsMissing(); len(run.Series) == 0 {
		return nil, fmt.Errorf("%s: every benchmark failed\n%s", path, strings.Join(run.Faults, "\n"))
	}
	return run, nil
}

// ReadManifest reads the manifest of the run in dir.
func ReadManifest(dir string) (*Manifest, error) {
	return textfile.ParseAll(filepath.Join(dir, ManifestFile), manifestLimit, decodeManifest)
}

func decodeManifest(encoded []byte) (*Manifest, error) {
	// A later format may give any other key another type.
	var version struct{ Format int }
	if err := json.Unmarshal(encoded, &version); err != nil {
		return nil, fmt.Errorf("not a run's manifest: %w", err)
	}
	if version.Format < 1 {
		return nil, fmt.Errorf("not a run's manifest: it has no %q", "format")
	}
	if version.Format > Format {
		return nil, fmt.Errorf("the run has format %d and this boardbench reads up to format %d: "+
			"use a newer boardbench", version.Format, Format)
	}
	manifest := new(Manifest)
	if err := json.Unmarshal(encoded, manifest); err != nil {
		return nil, fmt.Errorf("damaged manifest: %w", err)
	}
	manifest.makePublic()
	return manifest, nil
}

func readFolder(dir string) (*Manifest, []byte, error) {
	manifest, err := ReadManifest(dir)
	if err != nil {
		return nil, nil, err
	}
	samples, err := textfile.ParseAll(filepath.Join(dir, ResultsFile), resultsLimit, func(all []byte) ([]byte, error) {
		return hashedPart(manifest, all)
	})
	return manifest, samples, err
}

// hashedPart returns the part of the results that the manifest's hash covers.
func hashedPart(manifest *Manifest, samples []byte) ([]byte, error) {
	if size := manifest.ResultsBytes; !manifest.Finished && 0 <= size && size <= int64(len(samples)) {
		samples = samples[:size]
	}
	if digest(samples) != manifest.ResultsSHA256 {
		return nil, fmt.Errorf("edited since the run: its hash is not the one in %s. To read it as it is, "+
			"name the file rather than the folder", ManifestFile)
	}
	return samples, nil
}
