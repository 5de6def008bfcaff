package cli

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ported is a small run of Life and Tomek on a busy machine, with plain bitboards, lines of code, Java and Python.
var ported, _ = filepath.Abs(filepath.Join("testdata", "ported"))

func TestMarkersOfRungsLinesAndLanguages(t *testing.T) {
	for marker, want := range map[string]string{
		"life":                                `>7\.7x \[7\.3, 8\.0\]<`,
		"life bitboard":                       `\] \(tuned bitboard\)<`,
		"phrase life plain short":             `>7\.7x faster than a plain array<`,
		"phrase tomek plain short":            `\(mostly shared code\)<`,
		"time life best":                      `per cell \(.* for the best array\)<`,
		"count life array lines":              `>68 lines<`,
		"answer":                              `is 2\.1x faster than the best array \(no interval\); it wins in 1 and .* written plainly.* fewer lines of code than the best array in 1 of them\.<`,
		"table headline":                      `(?s)Plain against plain .* Vector against vector .*Life .* \(AVX2\) \| +68 / 84 \| +166 / 186 \|`,
		"table primitives":                    `judging a Tic-Tac-Toe-Tomek board`,
		"chart lines-life a.svg":              `speed against lines of code`,
		"table languages":                     `(?s)\| Go .*\| Java, bitboard-layers .*5\.8\] \(unknown state\).*\| Python \(PyPy\) +\| +1\.28x slower`,
		"chart languages a.svg":               `by language`,
		"reversals":                           `>For running Life on 64x64 soups in Python \(PyPy\), a plain bitboard is 1\.3x slower .* in Go it is 4\.3x faster[^.]*\.<`,
		"life in python":                      `>5\.2x \[`,
		"life in Go":                          `>4\.3x \[`,
		"life bitboard-bigint in python/pypy": `>9\.6x \[`,
		"life-layers-java":                    `>confirmed in Java, with our own program`,
		"tally":                               `6 claims on this work`,
	} {
		assert.Regexp(t, want, filled(t, "a.md", marker, ported), marker)
	}
}

func TestAPortIsCitedWithItsTool(t *testing.T) {
	sentence := outputOf(t, "cite", "life", "--language", "python", "--from", ported)
	assert.Regexp(t, `^For running Life on 64x64 soups in Python, a plain bitboard is 5\.2x .* with Python 3\.11\.7 at boardbench`, sentence)
	assert.Contains(t, sentence, "--filter '^life/soups$' --languages python")
	_, _, err := execute("cite", "life", "--language", "c", "--from", ported)
	assert.ErrorContains(t, err, "there are: go, java, python, python/pypy")
}

func TestTheJSONTellsPortsApart(t *testing.T) {
	var report struct {
		Comparisons []struct {
			Benchmark, Language, Build, Baseline, Impl, Outcome string
			Views                                               []string
		}
	}
	require.NoError(t, json.Unmarshal([]byte(outputOf(t, "report", ported, "--format", "json")), &report))
	var plain []string
	for _, c := range report.Comparisons {
		if c.Benchmark == "life/soups" && slices.Contains(c.Views, "plain") {
			plain = append(plain, fmt.Sprintln(c.Language, c.Build, c.Baseline, c.Impl, c.Outcome))
		}
	}
	assert.Equal(t, []string{
		"go default array bitboard-plain faster\n", "java default array bitboard faster\n",
		"python default array bitboard faster\n", "python pypy array bitboard slower\n",
	}, plain)
}
