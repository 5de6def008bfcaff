package cli

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/article"
	"github.com/boardbench/boardbench/internal/render"
	"github.com/boardbench/boardbench/internal/textfile"
)

// A pin is a path from the article's folder, and perhaps a digest of the samples there.
const digestMark = "sha256:"

// source is the results at one path.
type source struct {
	*render.Excerpter
	digest string
}

func (r *refresher) source(from string) (source, error) {
	if known, ok := r.sources[from]; ok {
		return known, nil
	}
	sets, err := setsToQuote(r.cmd, from, r.Options)
	if err != nil {
		return source{}, err
	}
	hash := sha256.New()
	for _, set := range compare.WithReruns(sets...) {
		for _, run := range set.Runs {
			fmt.Fprint(hash, run.Fingerprint())
		}
	}
	r.sources[from] = source{render.NewExcerpter(sets), fmt.Sprintf("%s%.6x", digestMark, hash.Sum(nil))}
	return r.sources[from], nil
}

// sourceFor returns the results that an article quotes, and the pin to write into it, if any.
// Only --from together with --pin moves an article that is pinned.
func (r *refresher) sourceFor(path string, pinned article.Span) (s source, pin string, err error) {
	if pinned.Words == nil || r.pin && r.from != "" {
		if s, err = r.source(r.from); err == nil && r.pin {
			pin, err = pathFrom(filepath.Dir(path), pathToQuote(r.from))
			pin += " " + s.digest
		}
		return s, pin, err
	}
	from, digest, hasDigest := strings.Cut(strings.Join(pinned.Words, " "), " "+digestMark)
	if r.from != "" {
		warn(r.cmd, "%s is pinned to %s, so --from does not apply to it; add --pin to move it", path, from)
	}
	if from == referenceName {
		from = builtInPath
	} else if !filepath.IsAbs(from) {
		from = filepath.Dir(path) + string(filepath.Separator) + filepath.Clean(filepath.FromSlash(from))
	}
	if s, err = r.source(from); err == nil && hasDigest && s.digest != digestMark+digest {
		err = fmt.Errorf("%s no longer holds the run that it is pinned to; to quote what is there now, use --from and --pin", from)
	}
	if err != nil {
		return s, "", fmt.Errorf("%s: line %d: %w", path, pinned.Line, err)
	}
	return s, "", nil
}

func pathFrom(dir, run string) (string, error) {
	if run == builtInPath {
		return referenceName, nil
	}
	if textfile.LeadsHome(dir, run) {
		return "", fmt.Errorf("--pin: the way to %s names your home folder; copy the run to a folder beside the article", run)
	}
	dir, dirErr := filepath.Abs(dir)
	absolute, err := filepath.Abs(run)
	if dirErr == nil && err == nil {
		absolute, err = filepath.Rel(dir, absolute)
	}
	if words := filepath.ToSlash(absolute); dirErr == nil && err == nil && run != "-" && !strings.ContainsAny(words, "<>") && strings.Join(strings.Fields(words), " ") == words {
		return strings.Replace("./"+words, "./../", "../", 1), nil
	}
	return "", fmt.Errorf("--pin: a marker cannot name %q; copy the run to a folder beside the article", run)
}
