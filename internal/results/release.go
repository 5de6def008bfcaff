package results

// A citation names boardbench by these. A test holds CITATION.cff and the changelog to them.
const (
	SuiteModule = "github.com/boardbench/boardbench"
	Release     = "0.3.0"
)
