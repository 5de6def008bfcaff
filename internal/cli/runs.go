package cli

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/reports"
)

// referenceName stands for the run that is built in, unless results of the user's own have that name.
const referenceName = "reference"

// builtInPath is the path of that run. It is no file's.
const builtInPath = "\x00" + referenceName

// pathNamed returns the path that the user means.
func pathNamed(name string) string {
	info, err := os.Stat(name)
	if name == referenceName && (err != nil || info.IsDir() && results.RunsAt(name) == nil) {
		return builtInPath
	}
	return name
}

func builtInRuns() ([]*results.Run, error) {
	files, err := reports.Reference()
	if err != nil {
		return nil, err
	}
	return results.Decode(referenceName, files)
}

func load(path string, ignore ...string) ([]*results.Run, error) {
	if pathNamed(path) == builtInPath {
		return builtInRuns()
	}
	return results.Load(path, ignore...)
}

func analyse(paths []string, options compare.Options, ignore ...string) ([]*compare.Set, error) {
	var runs []*results.Run
	for _, path := range paths {
		loaded, err := load(path, ignore...)
		if err != nil {
			return nil, err
		}
		runs = append(runs, loaded...)
	}
	return compare.Analyse(runs, options)
}

// quoting is the flags that say which results to quote, and how to read them.
type quoting struct {
	from string
	compare.Options
}

func addQuotingFlags(cmd *cobra.Command, catalog results.Catalog) *quoting {
	q := &quoting{Options: compare.Options{Catalog: catalog}}
	cmd.Flags().StringVar(&q.from, "from", "", "a run, a folder of runs, a results file, or \"reference\" for the run built in (default: the newest finished run, or else that)")
	addColumnFlags(cmd, &q.Options)
	return q
}

func addColumnFlags(cmd *cobra.Command, options *compare.Options) {
	cmd.Flags().StringVar(&options.Col, "col", "impl", "the `KEY` that tells implementations apart, or .last, .name or .file")
	cmd.Flags().StringVar(&options.Baseline, "baseline", "", "the `VALUE` of that key to compare with (default array, or else the first)")
}

// pathToQuote fills in the default of --from.
func pathToQuote(from string) string {
	if from != "" {
		return pathNamed(from)
	}
	return cmp.Or(results.Newest(func(m *results.Manifest) bool { return m.Finished }), builtInPath)
}

// setsToQuote loads the results to quote from, says which they are, and warns of their faults.
func setsToQuote(cmd *cobra.Command, from string, options compare.Options) ([]*compare.Set, error) {
	path := pathToQuote(from)
	if newest := results.Newest(func(m *results.Manifest) bool { return m.RoundsDone > 0 }); from == "" && newest != "" && newest != path {
		warn(cmd, "%s is unfinished, so it is quoted only if --from names it", newest)
	}
	sets, err := analyse([]string{path}, options)
	switch {
	case err != nil:
		return nil, err
	case path == builtInPath:
		inform(cmd, "Using the reference run built into boardbench")
	case from == "":
		inform(cmd, "Using the newest run, %s", path)
	default:
		inform(cmd, "Using %s", path)
	}
	for _, set := range sets {
		for _, caution := range set.Cautions() {
			if len(sets) > 1 {
				caution = set.Label + ": " + caution
			}
			warn(cmd, "%s", caution)
		}
	}
	return sets, nil
}
