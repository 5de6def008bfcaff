package render

import (
	"context"
	"encoding/json"
	"fmt"
	"html/template"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// harness shows the page in a frame of a given width, and puts what it measures in the title.
const harness = `<!doctype html><meta charset="utf-8"><iframe style="border:0;width:%dpx;height:800px" srcdoc="%s" onload="
	const page = this.contentDocument, style = e => this.contentWindow.getComputedStyle(e), root = page.documentElement;
	const headline = page.querySelector('div.table');
	document.title = JSON.stringify({
		Overflow: root.scrollWidth - root.clientWidth + headline.scrollWidth - headline.clientWidth,
		Scrolling: [...page.querySelectorAll('div.table')].filter(e => e.querySelector('th').textContent == 'Work' && e.scrollWidth > e.clientWidth).length,
		Height: root.scrollHeight,
		Charts: page.querySelectorAll('figure svg').length,
		AnswerBottom: headline.querySelector('tbody tr').getBoundingClientRect().bottom,
		Hidden: [...headline.querySelectorAll('td')].filter(cell => cell.textContent && !cell.offsetHeight).length,
		Folded: page.querySelectorAll('details:not([open]) table').length,
		Ink: style(page.body).color, ChartInk: style(page.querySelector('figure text')).fill, Paper: style(page.body).backgroundColor,
		Fetched: this.contentWindow.performance.getEntriesByType('resource').length,
	})"></iframe>`

// installedBrowser prefers Chrome. Ubuntu's AppArmor lets that make its sandbox, but not
// a Chromium that was unpacked by hand, as on GitHub's runners.
func installedBrowser(t *testing.T) string {
	for _, name := range []string{"google-chrome", "chromium"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("neither google-chrome nor chromium is installed")
	return ""
}

var noSandbox = regexp.MustCompile(`No usable sandbox|SUID sandbox helper binary .* not configured correctly`)

// shown returns a file's document once its scripts have run.
func shown(t *testing.T, browser, path string, scheme int) []byte {
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--hide-scrollbars", "--user-data-dir=" + t.TempDir(),
		fmt.Sprint("--blink-settings=preferredColorScheme=", scheme), "--dump-dom",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, browser, append(args, "file://"+path)...)
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err != nil && noSandbox.MatchString(complaints.String()) {
		t.Skipf("this system does not let %s make its sandbox:\n%s", browser, &complaints)
	}
	require.NoError(t, err, complaints.String())
	return output
}

func TestThePageInABrowser(t *testing.T) {
	browser := installedBrowser(t)
	page := reportOf(t, analysed(t, referenceRun(t)), "html")
	for _, view := range []struct {
		width, scheme int // Blink's number for the scheme: 0 is dark
		paper         string
	}{{1280, 1, "rgb(255, 255, 255)"}, {390, 0, "rgb(13, 17, 23)"}} {
		path := filepath.Join(t.TempDir(), "harness.html")
		require.NoError(t, os.WriteFile(path, fmt.Appendf(nil, harness, view.width, template.HTMLEscapeString(page)), 0o600))
		output := shown(t, browser, path, view.scheme)

		var seen struct {
			Overflow, Scrolling, Charts, Fetched, Hidden, Folded, Height int
			AnswerBottom                                                 float64
			Ink, ChartInk, Paper                                         string
		}
		title := regexp.MustCompile(`<title>(\{.*?)</title>`).FindSubmatch(output)
		require.NotNil(t, title)
		require.NoError(t, json.Unmarshal(title[1], &seen))
		assert.Zero(t, seen.Overflow, "neither the page nor its headline table may scroll sideways")
		assert.Zero(t, seen.Scrolling, "nor may the tables that follow the answer")
		assert.Zero(t, seen.Fetched, "the page is self-contained")
		assert.Zero(t, seen.Hidden, "a phone too shows what was measured")
		assert.GreaterOrEqual(t, seen.Charts, 9)
		assert.Positive(t, seen.Folded)
		assert.True(t, view.width < 1280 || seen.Height <= 5000, "the page is %d pixels tall", seen.Height)
		assert.Less(t, seen.AnswerBottom, 800.0, "the answer is on the first screen")
		assert.Equal(t, view.paper, seen.Paper)
		assert.Equal(t, seen.Ink, seen.ChartInk)
	}
}
