package render

import (
	"cmp"
	"net/url"
	"path"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/results"
)

// fileLink leads to a file as it was measured. Another module's run does not say whose each file is.
func fileLink(code results.Code, file, anchor string) string {
	if code.Module != "" || file == "" {
		return ""
	}
	blob := path.Join(results.SuiteModule, "blob", cmp.Or(code.Commit, "HEAD"), file)
	return "https://" + (&url.URL{Path: blob, Fragment: anchor}).String()
}

// pageLink leads to the page that teaches a game's techniques, where each implementation's name is an anchor.
func pageLink(w *compare.Workload, anchor string) string {
	return fileLink(w.Set.Code, "docs/games/"+w.Game+".md", anchor)
}

func explained(row *compare.Row) phrase {
	return phrase{Text: row.Name, Link: pageLink(row.Workload, row.Name)}
}

func sourceOf(row *compare.Row) phrase {
	return phrase{Text: row.Source, Link: fileLink(row.Workload.Set.Code, row.Source, "")}
}

// withPages links each row of a table to its workload's page.
func withPages(t *table, workloads []*compare.Workload) *table {
	for i, w := range workloads {
		t.Rows[i][0].Link = pageLink(w, "")
	}
	return t
}
