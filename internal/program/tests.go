package program

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/child"
	"github.com/boardbench/boardbench/internal/textfile"
)

// FindTests returns the source of some packages' tests: the module that holds a folder, whatever it is.
// The patterns start from that folder.
func FindTests(ctx context.Context, dir string, patterns []string, tags string) (Source, error) {
	dir, err := filepath.Abs(cmp.Or(dir, "."))
	if err != nil {
		return Source{}, err
	}
	module, root, err := moduleAt(ctx, dir)
	if root == "" { // the top of a workspace, perhaps, whose first module will do
		list := slices.Concat([]string{"list", "-e", "-f", "{{with .Module}}{{.Dir}}{{end}}", "--"}, patterns)
		module, root, err = moduleAt(ctx, cmp.Or(child.FirstLine(ctx, dir, "go", list...), dir))
	}
	if err != nil || root == "" {
		return Source{}, errors.Join(errors.New("measuring packages needs Go, and a folder in their module or workspace"), err)
	}
	built := &debug.BuildInfo{Main: debug.Module{Path: module}}
	if tags != "" {
		built.Settings = []debug.BuildSetting{{Key: "-tags", Value: tags}}
	}
	return Source{Dir: root, built: built, from: dir, patterns: patterns}, nil
}

// RelativePatterns makes absolute ones start from a folder, so that they lead into a snapshot and a run may store them.
func RelativePatterns(dir string, patterns []string) (relative []string) {
	dir, _ = filepath.Abs(cmp.Or(dir, ".")) // without one, they stay as they are
	for _, pattern := range patterns {
		if path, err := filepath.Rel(dir, pattern); err == nil {
			pattern = "./" + filepath.ToSlash(path)
		}
		relative = append(relative, pattern)
	}
	return relative
}

// TestPackage is a package of a snapshot that has benchmarks.
type TestPackage struct {
	ImportPath, Dir string
	Functions       []string
}

// TestPackages lists those that the patterns name. A revision may lack some.
func (s Snapshot) TestPackages(ctx context.Context) (found []TestPackage, err error) {
	flags, _ := s.source.flags()
	if s.revised != "" {
		flags = append(flags, "-e")
	}
	if err := os.MkdirAll(s.place(s.source.from), 0o700); err != nil {
		return nil, err
	}
	args := slices.Concat([]string{"list", "-json=ImportPath,Dir,TestGoFiles,XTestGoFiles"}, flags, []string{"--"}, s.source.patterns)
	listing, err := child.OutputWith(ctx, []string{"GOWORK=" + s.gowork}, s.place(s.source.from), "go", args...)
	for decoder := json.NewDecoder(bytes.NewReader(listing)); err == nil && decoder.More(); {
		var pkg struct {
			TestPackage
			TestGoFiles, XTestGoFiles []string
		}
		if err = decoder.Decode(&pkg); err == nil {
			pkg.Functions, err = benchmarksIn(pkg.Dir, slices.Concat(pkg.TestGoFiles, pkg.XTestGoFiles))
		}
		if len(pkg.Functions) > 0 {
			found = append(found, pkg.TestPackage)
		}
	}
	return found, s.asInCheckout(err)
}

// benchmarkName is go test's rule: what follows the word must not be a small letter.
var benchmarkName = regexp.MustCompile(`^Benchmark(\P{Ll}|$)`)

func benchmarksIn(dir string, files []string) (functions []string, err error) {
	for _, file := range files {
		syntax, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, file), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for _, declaration := range syntax.Decls {
			f, ok := declaration.(*ast.FuncDecl)
			if ok && f.Recv == nil && benchmarkName.MatchString(f.Name.Name) && !slices.Contains(functions, f.Name.Name) {
				functions = append(functions, f.Name.Name)
			}
		}
	}
	return functions, nil
}

// LinkTest is Link for a package's test binary. It keeps the paths, by which a test may find its data.
func (s Snapshot) LinkTest(ctx context.Context, pkg TestPackage, executable string, seed int) error {
	return s.asInCheckout(s.link(ctx, []string{"test", "-c", "-vet=off"}, pkg.ImportPath, executable, seed))
}

// asInCheckout makes an error name the user's own files, and not their copies.
func (s Snapshot) asInCheckout(err error) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	return errors.New(s.Unplaced(err.Error()))
}

// Unplaced turns the paths of copies in some text back into those of their originals.
func (s Snapshot) Unplaced(text string) string {
	return strings.ReplaceAll(text, textfile.RealPath(s.root), "")
}

// Relative takes the way to the module's copy out of some text.
func (s Snapshot) Relative(text string) string {
	return strings.ReplaceAll(text, s.place(s.source.Dir)+string(filepath.Separator), "")
}

// dataLimit bounds what is copied for benchmarks to read.
const dataLimit = 4 << 30

// copyData adds the files that a benchmark may read, so that it can run in the snapshot and write nothing to the
// checkout. Those are all of the repository that git does not ignore, and whatever is in a folder named testdata.
func (s Snapshot) copyData(ctx context.Context) error {
	top := cmp.Or(child.FirstLine(ctx, s.source.Dir, "git", "rev-parse", "--show-toplevel"), s.source.Dir)
	ignored, gitErr := child.Output(ctx, top, "git", "ls-files", "-z", "--others", "--ignored", "--exclude-standard",
		"--", ":(glob)**/testdata/**")
	names := string(ignored)
	if s.revised == "" {
		others, _ := child.Output(ctx, top, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
		names += string(others)
	}
	if gitErr != nil || s.commit == "" { // then git knows nothing of the module
		top, names = s.source.Dir, "."
	}
	room := int64(dataLimit)
	for name := range strings.FieldsFuncSeq(names, func(r rune) bool { return r == 0 }) {
		if err := s.copyAll(textfile.RealPath(top), name, &room); err != nil {
			return fmt.Errorf("cannot take a snapshot of the source: %w", err)
		}
	}
	return nil
}

// copyAll copies a file, a link or a folder.
func (s Snapshot) copyAll(top, name string, room *int64) error {
	return filepath.Walk(filepath.Join(top, name), func(path string, info fs.FileInfo, err error) error {
		copied := filepath.Join(s.place(top), strings.TrimPrefix(path, top))
		switch {
		case err != nil || exists(copied) && !info.IsDir(): // git lists a deleted file too
			return nil
		case info.Name() == ".git" && info.IsDir(), path == textfile.RealPath(filepath.Dir(s.root)):
			return filepath.SkipDir
		case info.IsDir():
			return os.MkdirAll(copied, 0o700)
		case info.Mode().Type() == fs.ModeSymlink:
			return s.copyLink(top, path, copied)
		}
		if *room -= info.Size(); *room < 0 {
			return fmt.Errorf("its files pass the limit of %d GiB at %s; have git ignore those that no benchmark reads",
				dataLimit>>30, path)
		}
		return copyFile(path, copied)
	})
}

// copyLink makes a link lead to the copy of its target, if that is in the repository.
func (s Snapshot) copyLink(top, link, copied string) error {
	target := textfile.RealPath(link)
	if textfile.IsWithin(top, target) {
		target = s.place(target)
	}
	return errors.Join(os.MkdirAll(filepath.Dir(copied), 0o700), os.Symlink(target, copied))
}

// Digest is of the snapshot's source files. It stands for that of a test binary, which holds the snapshot's own path.
func (s Snapshot) Digest() (string, error) {
	hash := sha256.New()
	module := os.DirFS(s.place(s.source.Dir))
	err := fs.WalkDir(module, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !slices.Contains(compiled, filepath.Ext(path)) {
			return err
		}
		content, err := fs.ReadFile(module, path)
		fmt.Fprintf(hash, "%q %q", path, content)
		return err
	})
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}
