package program

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/child"
	"github.com/boardbench/boardbench/internal/textfile"
)

// Snapshot is a copy of a source, and of every other module on the disk that its build reads.
// Nothing that happens to the checkout afterwards can change what it builds.
type Snapshot struct {
	source Source
	// root mirrors the disk: the copy of /a/b is root/a/b, so relative paths between modules still hold.
	root    string
	goflags string
	gowork  string // the copy of the workspace's file, or "off"
	// revised is the repository whose files come from a commit, and never from the disk.
	revised string

	commit string
	dirty  bool
	suite  string // the commit of boardbench, if a folder stands in for that module
}

// otherFiles matches the flags that make Go read other files than a checkout's own.
var otherFiles = regexp.MustCompile(`(?:^|[\s'"])--?(overlay|modfile)=`)

// Snapshot copies the source, as it is now, into a new folder.
func (s Source) Snapshot(ctx context.Context, root string) (Snapshot, error) {
	snapshot := Snapshot{source: s, root: root}
	before, dirtyBefore, _ := revision(ctx, s.Dir)
	if err := snapshot.copyModules(ctx); err != nil {
		return snapshot, err
	}
	snapshot.commit, snapshot.dirty, _ = revision(ctx, s.Dir)
	snapshot.dirty = snapshot.dirty || dirtyBefore || snapshot.commit != before
	return snapshot, snapshot.copyTheRest(ctx)
}

// SnapshotAt is Snapshot for the source as it was at a git revision. It only reads the repository.
func (s Source) SnapshotAt(ctx context.Context, ref, root string) (snapshot Snapshot, err error) {
	snapshot = Snapshot{source: s, root: root}
	if snapshot.revised, snapshot.commit, err = resolve(ctx, s.Dir, ref); err != nil {
		return snapshot, err
	}
	if err := checkOut(ctx, snapshot.revised, snapshot.commit, snapshot.place(snapshot.revised)); err != nil {
		return snapshot, err
	}
	if err := snapshot.relink(); err != nil {
		return snapshot, err
	}
	if !snapshot.hasModule(s.Dir) {
		return snapshot, fmt.Errorf("--against: %s has no go.mod for this module", ref)
	}
	if err := snapshot.copyModules(ctx); err != nil {
		return snapshot, err
	}
	return snapshot, snapshot.copyTheRest(ctx)
}

func (s *Snapshot) copyTheRest(ctx context.Context) error {
	if err := s.copyImports(ctx); err != nil || s.source.patterns == nil {
		return err
	}
	return s.copyData(ctx)
}

// relink makes each link in a revision lead where it would in a checkout of that, and so never into the working tree.
func (s Snapshot) relink() error {
	tree := s.place(s.revised)
	return filepath.WalkDir(tree, func(link string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() != fs.ModeSymlink {
			return err
		}
		target, err := os.Readlink(link)
		if err != nil {
			return err
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(s.revised, strings.TrimPrefix(filepath.Dir(link), tree), target)
		}
		if s.isRevised(target) {
			target = filepath.Join(s.place(filepath.Dir(target)), filepath.Base(target))
		}
		return errors.Join(os.Remove(link), os.Symlink(target, link))
	})
}

// Commit is the one that the snapshot is of, or "".
func (s Snapshot) Commit() string { return s.commit }

// place returns where the copy of a file or folder lies.
func (s Snapshot) place(path string) string {
	path = textfile.RealPath(path)
	drive := filepath.VolumeName(path)
	return filepath.Join(s.root, strings.ReplaceAll(drive, ":", ""), path[len(drive):])
}

func (s Snapshot) hasModule(dir string) bool { return exists(filepath.Join(s.place(dir), "go.mod")) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (s Snapshot) isRevised(path string) bool {
	return s.revised != "" && textfile.IsWithin(s.revised, path)
}

// copyModules copies the source's module, the others of its workspace, and those that they replace by folders.
func (s *Snapshot) copyModules(ctx context.Context) error {
	settings, err := child.Output(ctx, s.source.Dir, "go", "env", "GOWORK", "GOFLAGS")
	if err != nil {
		return err
	}
	workFile, goflags, _ := strings.Cut(string(settings), "\n")
	s.goflags, s.gowork = strings.TrimSpace(goflags), "off"
	if flag := otherFiles.FindStringSubmatch(goflags); flag != nil {
		return fmt.Errorf("GOFLAGS has -%s, so Go would build other files than the checkout's; measure without it", flag[1])
	}
	if workFile != "" && workFile != "off" {
		if isUsed, err := s.copyWorkspace(ctx, workFile); err != nil || isUsed {
			return err
		}
	}
	return s.copyMainModule(ctx, s.source.Dir)
}

// compiled are the endings of the files that a build takes in without being told to.
var compiled = strings.Fields(".go .s .S .sx .c .cc .cpp .cxx .m .h .hh .hpp .hxx .inc .syso .pgo .mod .work")

// copyTree copies the files of a module that a build may read.
func (s Snapshot) copyTree(dir string) error {
	if s.isRevised(dir) || !exists(dir) { // Go says what is missing, if the build needs it
		return nil
	}
	top := textfile.RealPath(dir)
	return filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case strings.HasPrefix(entry.Name(), ".") && path != top && entry.IsDir():
			return filepath.SkipDir
		case entry.IsDir():
			return nil
		case slices.Contains(compiled, filepath.Ext(path)), isLibraryOrList(entry.Name()):
			return copyFile(path, filepath.Join(s.place(filepath.Dir(path)), entry.Name()))
		}
		return nil
	})
}

func isLibraryOrList(name string) bool {
	return slices.Contains([]string{".a", ".so", ".sum"}, filepath.Ext(name)) || name == "modules.txt"
}

// copyFile keeps a copy that is already there, and passes over what is no file, such as an editor's lock.
func copyFile(from, to string) error {
	info, err := os.Stat(from)
	if err != nil || !info.Mode().IsRegular() || exists(to) {
		return nil
	}
	content, err := os.ReadFile(from)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(to), 0o700)
	}
	if err == nil {
		err = os.WriteFile(to, content, 0o600|info.Mode()&0o100)
	}
	if err != nil {
		return fmt.Errorf("cannot take a snapshot of the source: %w", err)
	}
	return nil
}
