package program

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/child"
	"github.com/boardbench/boardbench/internal/results"
)

// moduleFile is the copy of a go.mod or a go.work. Its paths are made to lead to the copies.
type moduleFile struct {
	Use     []struct{ DiskPath string }
	Replace []struct {
		Old, New struct{ Path, Version string }
	}

	command string // "mod" or "work"
	dir     string // of the original, from which its paths start
	copied  string
	edits   []string
}

func readModuleFile(ctx context.Context, command, dir, copied string) (*moduleFile, error) {
	file := &moduleFile{command: command, dir: dir, copied: copied}
	text, err := file.edit(ctx, "-json")
	if err != nil {
		return nil, err
	}
	return file, json.Unmarshal(text, file)
}

func (f *moduleFile) edit(ctx context.Context, flags ...string) ([]byte, error) {
	args := slices.Concat([]string{f.command, "edit"}, flags, []string{f.copied})
	return child.OutputWith(ctx, []string{"GOWORK=off"}, filepath.Dir(f.copied), "go", args...)
}

// original returns the folder that one of the file's paths names.
func (f *moduleFile) original(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(f.dir, path)
}

// pathTo is relative, so that every snapshot of one source builds the same executable.
func (f *moduleFile) pathTo(copied string) string {
	path, _ := filepath.Rel(filepath.Dir(f.copied), copied) // both lie in one snapshot
	return "./" + filepath.ToSlash(path)
}

// copyWorkspace reports whether the workspace uses the source. One that does not has no say in its build.
func (s *Snapshot) copyWorkspace(ctx context.Context, path string) (isUsed bool, err error) {
	dir := filepath.Dir(path)
	copied := filepath.Join(s.place(dir), filepath.Base(path))
	for _, suffix := range []string{"", ".sum"} {
		if err := copyFile(path+suffix, copied+suffix); err != nil {
			return false, err
		}
	}
	work, err := readModuleFile(ctx, "work", dir, copied)
	if err != nil {
		return false, err
	}
	for _, use := range work.Use {
		module := work.original(use.DiskPath)
		if err := s.copyMainModule(ctx, module); err != nil {
			return false, err
		}
		work.edits = append(work.edits, "-dropuse="+use.DiskPath)
		if s.hasModule(module) { // an old revision may lack it
			work.edits = append(work.edits, "-use="+work.pathTo(s.place(module)))
		}
		isUsed = isUsed || s.place(module) == s.place(s.source.Dir)
	}
	if !isUsed {
		return false, nil
	}
	s.gowork = copied
	if err := s.copyTree(filepath.Join(dir, "vendor")); err != nil {
		return false, err
	}
	return true, s.copyReplacements(ctx, work)
}

// copyMainModule copies a module whose replace lines count.
func (s *Snapshot) copyMainModule(ctx context.Context, dir string) error {
	if err := s.copyTree(dir); err != nil || !s.hasModule(dir) {
		return err
	}
	module, err := readModuleFile(ctx, "mod", dir, filepath.Join(s.place(dir), "go.mod"))
	if err != nil {
		return err
	}
	return s.copyReplacements(ctx, module)
}

func (s *Snapshot) copyReplacements(ctx context.Context, file *moduleFile) error {
	// Go then reads no replacement, and insists on the lines that it vendored.
	isVendored := exists(filepath.Join(filepath.Dir(file.copied), "vendor", "modules.txt")) &&
		!strings.Contains(s.goflags, "-mod=mod") && !strings.Contains(s.goflags, "-mod=readonly")
	for _, r := range file.Replace {
		if r.New.Version != "" || isVendored {
			continue
		}
		module := file.original(r.New.Path)
		if err := s.copyTree(module); err != nil {
			return err
		}
		replaced := strings.TrimSuffix(r.Old.Path+"@"+r.Old.Version, "@")
		file.edits = append(file.edits, "-replace="+replaced+"="+file.pathTo(s.place(module)))
	}
	if len(file.edits) == 0 {
		return nil
	}
	_, err := file.edit(ctx, file.edits...)
	return err
}

// imported is a package that the program needs, as go list describes it.
type imported struct {
	Dir                                   string
	GoFiles, CgoFiles, SFiles, EmbedFiles []string
	Module                                *listedModule
}

func (p imported) files() []string {
	return slices.Concat(p.GoFiles, p.CgoFiles, p.SFiles, p.EmbedFiles)
}

type listedModule struct {
	Path, Version, Dir string
	Replace            *listedModule
}

// isOnDisk is false for the standard library, and for a module that was downloaded.
func (m *listedModule) isOnDisk() bool {
	return m != nil && (m.Version == "" || m.Replace != nil && m.Replace.Version == "")
}

// copyImports adds what a file's ending does not tell: the files that packages embed, and
// packages behind links. It also finds out whether anyone could check the other modules out.
func (s *Snapshot) copyImports(ctx context.Context) error {
	flags, env := s.source.flags()
	if s.gowork == "off" {
		env = append(env, "GOWORK=off")
	}
	if strings.Contains(s.goflags, "-mod=mod") { // under which go list may write to the checkout
		flags = append(flags, "-mod=readonly")
	}
	args := slices.Concat([]string{"list", "-e", "-deps", "-json=Dir,GoFiles,CgoFiles,SFiles,EmbedFiles,Module"}, flags)
	if s.source.patterns == nil {
		args = append(args, s.source.built.Path)
	} else {
		args = slices.Concat(args, []string{"-test", "--"}, s.source.patterns)
	}
	listing, err := child.OutputWith(ctx, env, cmp.Or(s.source.from, s.source.Dir), "go", args...)
	if err != nil {
		return err
	}
	seen, own := map[string]bool{s.source.built.Main.Path: true}, map[string]bool{}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var pkg imported
		if err := decoder.Decode(&pkg); err != nil {
			return err
		}
		if err := s.copyPackage(pkg); err != nil {
			return err
		}
		if pkg.Module != nil && pkg.Module.Path == s.source.built.Main.Path {
			for _, name := range pkg.files() {
				own[filepath.Join(pkg.Dir, name)] = true
			}
		}
		if pkg.Module.isOnDisk() && !seen[pkg.Module.Path] {
			seen[pkg.Module.Path] = true
			s.noteModule(ctx, pkg.Module)
		}
	}
	// A file that git ignores, or an embedded one that it does not track, is in no commit either.
	if s.commit != "" && s.revised == "" {
		untracked, _ := child.Output(ctx, s.source.Dir, "git", "ls-files", "--others", "-z")
		s.dirty = s.dirty || slices.ContainsFunc(strings.Split(string(untracked), "\x00"), func(name string) bool {
			return own[filepath.Join(s.source.Dir, name)]
		})
	}
	return nil
}

func (s *Snapshot) copyPackage(pkg imported) error {
	if pkg.Module == nil || s.isRevised(pkg.Dir) {
		return nil
	}
	// A vendored package lies in the source's own folder.
	for _, module := range []string{pkg.Module.Dir, s.source.Dir} {
		inside, err := filepath.Rel(module, pkg.Dir)
		if module == "" || err != nil || !filepath.IsLocal(inside) || !s.hasModule(module) {
			continue
		}
		names := pkg.files()
		if len(pkg.CgoFiles)+len(pkg.SFiles) > 0 { // which may include any file beside them
			beside, _ := fs.Glob(os.DirFS(pkg.Dir), "*")
			names = append(names, beside...)
		}
		for _, name := range names {
			if err := copyFile(filepath.Join(pkg.Dir, name), filepath.Join(s.place(module), inside, name)); err != nil {
				return err
			}
		}
		break
	}
	return nil
}

func (s *Snapshot) noteModule(ctx context.Context, module *listedModule) {
	if module.Dir == "" || s.isRevised(module.Dir) {
		return
	}
	commit, dirty, _ := revision(ctx, module.Dir)
	switch {
	case module.Path != Suite:
		s.dirty = s.dirty || s.commit != "" && (dirty || commit == "")
	case commit != "" && dirty:
		s.suite = fmt.Sprintf("%.12s%s", commit, results.DirtySuite)
	case commit != "":
		s.suite = fmt.Sprintf("%.12s", commit)
	}
}
