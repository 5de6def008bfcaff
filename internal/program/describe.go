package program

import (
	"cmp"
	"context"
	"debug/buildinfo"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/textfile"
)

// Suite is the module of boardbench itself.
const Suite = results.SuiteModule

// Describe says what Link has made of the snapshot. It reads the file, since GOFLAGS or a
// toolchain line can make that other than what was asked for.
func (s Snapshot) Describe(executable string) (results.Code, error) {
	info, err := buildinfo.ReadFile(executable)
	if err != nil {
		return results.Code{}, err
	}
	// The user's own stand in for those that Link added. Under -trimpath, Go leaves both out.
	info.Settings = slices.DeleteFunc(info.Settings, func(s debug.BuildSetting) bool { return s.Key == "-ldflags" })
	info.Settings = append(info.Settings, debug.BuildSetting{Key: "-ldflags", Value: settingOf(s.source.built, "-ldflags")})
	code := codeOf(info)
	code.Commit, code.Dirty = s.commit, s.dirty
	if s.source.patterns != nil {
		code.Module = s.source.built.Main.Path
	}
	if code.Suite == results.UnknownSuite {
		code.Suite = cmp.Or(s.suite, code.Suite)
	}
	return code, nil
}

// DescribeThis says what this executable is.
func DescribeThis(ctx context.Context) results.Code {
	info := ownBuildInfo()
	code := codeOf(info)
	code.Commit, code.Dirty = stampedRevision(ctx, info)
	return code
}

// Version describes this executable in one line.
func Version(ctx context.Context) string {
	version, code := results.Release, DescribeThis(ctx)
	if code.Module != "" {
		version = "on boardbench " + results.Release
	}
	if source, err := Find(ctx, ""); code.Commit == "" && err == nil { // go run stamps nothing
		code.Commit, code.Dirty, _ = revision(ctx, source.Dir)
	}
	if code.Commit != "" {
		version += fmt.Sprintf(", commit %.12s", code.Commit)
	}
	if code.Dirty {
		version += " with changes"
	}
	return strings.TrimSuffix(fmt.Sprintf("%s, %s, %s/%s, %s", version, runtime.Version(), runtime.GOOS, runtime.GOARCH, code.Flags), ", ")
}

// usual are the settings that have no bearing on speed, or that the manifest gives a key of their own.
var usual = []string{"-buildmode=exe", "-compiler=gc", "-trimpath=true", "GOARCH", "GOOS", "GOAMD64", "GOARM64=v8.0", "GO386=sse2", "GOARM=7", "DefaultGODEBUG"}

// stampedValue matches the linker's -X name=value, in its quotes if it has any.
var stampedValue = regexp.MustCompile(`(-X[ =]+'[^'=]*)=[^']*|(-X[ =]+"[^"=]*)=[^"]*|(-X[ =]+[^\s=]*)=\S*`)

func codeOf(info *debug.BuildInfo) results.Code {
	code := results.Code{GoVersion: info.GoVersion, GOAMD64: settingOf(info, "GOAMD64"), Tags: settingOf(info, "-tags")}
	settings := slices.Clone(info.Settings)
	for _, variable := range []string{"GODEBUG", "GOGC", "GOMEMLIMIT"} {
		settings = append(settings, debug.BuildSetting{Key: variable, Value: os.Getenv(variable)})
	}
	var all, unusual []string
	for _, s := range settings {
		if s.Key == "-ldflags" { // a build stamps its user and its host so
			s.Value = stampedValue.ReplaceAllString(s.Value, "$1$2$3=...")
		}
		if s.Key == "-pgo" { // the rest of its path is of this machine
			s.Value = filepath.Base(s.Value)
		}
		if s.Value == "" || strings.HasPrefix(s.Key, "vcs") {
			continue
		}
		if s.Value = textfile.WithoutPaths(s.Value); strings.ContainsAny(s.Value, " \"") {
			s.Value = strconv.Quote(s.Value)
		}
		text := s.Key + "=" + s.Value
		if all = append(all, text); !slices.Contains(usual, text) && !slices.Contains(usual, s.Key) && !strings.HasPrefix(s.Key, "CGO_") {
			unusual = append(unusual, text)
		}
	}
	code.Settings, code.Flags = strings.Join(all, " "), strings.Join(unusual, " ")
	for _, dep := range info.Deps {
		if dep.Path == Suite {
			if code.Module, code.Suite = info.Main.Path, dep.Version; dep.Replace != nil {
				code.Suite = cmp.Or(dep.Replace.Version, results.UnknownSuite)
			}
		}
	}
	return code
}

func settingOf(info *debug.BuildInfo, key string) string {
	for _, setting := range info.Settings {
		if setting.Key == key {
			return setting.Value
		}
	}
	return ""
}
