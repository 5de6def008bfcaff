package results

import (
	"path/filepath"
	"regexp"

	"github.com/boardbench/boardbench/internal/textfile"
)

var folderFlag, noteFlag = flagWithValue("(?:out|source)"), flagWithValue("note")

// flagWithValue matches a flag in a command that was quoted for a shell.
func flagWithValue(name string) *regexp.Regexp {
	return regexp.MustCompile(` (?:--` + name + `[ =]|'--` + name + `=[^']*')(?:'[^']*'|\\'|[^\s'])*`)
}

// makePublic takes the machine's paths out of a manifest: one that is about to be
// saved, and one that an earlier release saved with them.
func (m *Manifest) makePublic() {
	m.Command = folderFlag.ReplaceAllStringFunc(m.Command, func(flag string) string {
		if flag == " --source none" || flag == " --source=none" {
			return flag
		}
		return ""
	})
	m.Command = noteFlag.ReplaceAllStringFunc(m.Command, textfile.WithoutPaths)
	texts := []*string{&m.Settings, &m.Flags, &m.Note, &m.NotCounted, &m.Counter}
	for i := range m.Packages {
		texts = append(texts, &m.Packages[i])
	}
	if len(m.Packages) > 0 {
		texts = append(texts, &m.Command)
	}
	for i := range m.Builds {
		texts = append(texts, &m.Builds[i].Settings, &m.Builds[i].Flags)
	}
	for _, w := range m.Catalog {
		for i, impl := range w.Impls {
			if filepath.IsAbs(impl.Source) {
				w.Impls[i].Source = filepath.Base(impl.Source)
			}
		}
	}
	for _, text := range texts {
		*text = textfile.WithoutPaths(*text)
	}
	for _, remarks := range []map[string]string{m.NotMeasured, m.BuildsNotMeasured, m.Tools} {
		for name, remark := range remarks {
			remarks[name] = textfile.WithoutPaths(remark)
		}
	}
}
