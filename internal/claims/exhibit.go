package claims

import "github.com/boardbench/boardbench/internal/speedup"

// Exhibit is a table that repeats one of an article's, with our figures beside the author's.
type Exhibit struct {
	ID, Game, Title, Note string
	Header                []string
	TextColumns           int // the leading columns that are not figures
	Rows                  [][]string
}

// Exhibits returns the tables that the set has data for.
func Exhibits(set *speedup.Set) (exhibits []Exhibit) {
	for _, build := range []func(*speedup.Set) Exhibit{tentenExhibit, playerExhibit, probesExhibit, growthExhibit} {
		if exhibit := build(set); len(exhibit.Rows) > 0 {
			exhibits = append(exhibits, exhibit)
		}
	}
	return exhibits
}
