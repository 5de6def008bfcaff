package measure

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/boardbench/boardbench/internal/child"
	"github.com/boardbench/boardbench/internal/results"
)

const module = "github.com/boardbench/boardbench"

// describeThisBuild starts a manifest for this executable on this machine.
func describeThisBuild(ctx context.Context) (*results.Manifest, error) {
	executable, err := os.Executable()
	if err != nil {
		return nil, err
	}
	binary, err := os.ReadFile(executable)
	if err != nil {
		return nil, err
	}
	m := &results.Manifest{
		Format: results.Format, Binary: fmt.Sprintf("%x", sha256.Sum256(binary)), Host: hostID(), Load: loadAverage(),
		Machine: results.Machine{
			CPU: cpuName(ctx), OS: runtime.GOOS, Arch: runtime.GOARCH, Cores: runtime.NumCPU(),
			GoVersion: runtime.Version(), GOAMD64: buildSetting("GOAMD64"), Tags: buildSetting("-tags"),
		},
	}
	m.Commit, m.Dirty = revision(ctx)
	return m, nil
}

// Version describes this build in one line.
func Version(ctx context.Context) string {
	version := "devel"
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		version = info.Main.Version
	}
	if commit, dirty := revision(ctx); dirty {
		version += fmt.Sprintf(", commit %.12s with changes", commit)
	} else if commit != "" {
		version += fmt.Sprintf(", commit %.12s", commit)
	}
	return fmt.Sprintf("%s, %s, %s/%s", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func buildSetting(key string) string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == key {
				return setting.Value
			}
		}
	}
	return ""
}

// revision returns the commit that this executable was built from, or "".
func revision(ctx context.Context) (commit string, dirty bool) {
	if commit := buildSetting("vcs.revision"); commit != "" {
		return commit, buildSetting("vcs.modified") == "true"
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		// `go install module@version`: a tag, or a pseudo-version that ends in the commit.
		return info.Main.Version[strings.LastIndex(info.Main.Version, "-")+1:], false
	}
	// `go run` stamps nothing, so ask the checkout.
	source := sourceOfThisBuild()
	if _, err := os.Stat(filepath.Join(source, ".git")); source == "" || err != nil {
		return "", false
	}
	return firstLine(ctx, source, "git", "rev-parse", "HEAD"), firstLine(ctx, source, "git", "--no-optional-locks", "status", "--porcelain") != ""
}

// sourceOfThisBuild returns the tree that this executable was built from, or ""
// if it is gone or has changed since.
func sourceOfThisBuild() string {
	_, thisFile, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(thisFile), "..", "..")
	executable, err := os.Executable()
	if _, missing := os.Stat(filepath.Join(root, "go.mod")); err != nil || missing != nil || !filepath.IsAbs(root) {
		return ""
	}
	if strings.Contains(executable, "go-build") { // `go run` has just checked it against the source
		return root
	}
	built, err := os.Stat(executable)
	if err != nil {
		return ""
	}
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if extension := filepath.Ext(path); err != nil || extension != ".go" && extension != ".s" {
			return err
		}
		if info, err := entry.Info(); err != nil || info.ModTime().After(built.ModTime()) {
			return fs.ErrInvalid
		}
		return nil
	})
	if err != nil {
		return ""
	}
	return root
}

// firstLine returns the start of a command's output, or "" if it fails.
func firstLine(ctx context.Context, dir, name string, args ...string) string {
	output, err := child.Output(ctx, dir, name, args...)
	if err != nil {
		return ""
	}
	line, _, _ := strings.Cut(string(output), "\n")
	return strings.TrimSpace(line)
}
