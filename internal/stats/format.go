package stats

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// rounding absorbs floating-point error in a bound that is exactly a round number.
const rounding = 1e-9

// String gives the ratio in words: "15.2x [14.6, 15.9]", "1.4x slower [1.3, 1.6]" or "level [0.97, 1.04]".
func (r Ratio) String() string {
	if r.Value == 0 {
		return "never timed in the same state of the core"
	}
	if r.ShowsNoWinner() {
		_, low, high := r.Figures()
		return fmt.Sprintf("%s [%s, %s]", r.Outcome(), low, high)
	}
	slower := ""
	if r.Value < 1 {
		r, slower = r.Inverse(), " slower"
	}
	value, low, high := r.Figures()
	if !r.HasInterval() {
		return fmt.Sprintf("%sx%s (no interval)", value, slower)
	}
	return fmt.Sprintf("%sx%s [%s, %s]", value, slower, low, high)
}

// Than completes "this is ...", given what it is compared with: "1.4x slower than the
// array (95% interval [1.3, 1.6])". Any remarks join the interval.
func (r Ratio) Than(other string, remarks ...string) string {
	if r.Value == 0 || math.IsInf(r.Value, 0) {
		return "never timed in the same state of the core as " + other
	}
	quoted := r
	if r.Value < 1 && !r.ShowsNoWinner() {
		quoted = r.Inverse()
	}
	value, low, high := quoted.Figures()
	interval := fmt.Sprintf("95%% interval [%s, %s]", low, high)
	if !r.HasInterval() {
		interval = "too few samples for an interval"
	} else if r.ShowsNoWinner() {
		interval = "speed-up " + value + ", " + interval
	}
	return fmt.Sprintf("%s %s (%s)", r.comparative(value), other, strings.Join(append([]string{interval}, remarks...), "; "))
}

// Briefly is Than with two digits and no interval: "1.4x slower than the array".
func (r Ratio) Briefly(other string) string {
	if !r.HasInterval() {
		other += " (no interval)"
	}
	factor, _ := strconv.ParseFloat(strconv.FormatFloat(max(r.Value, 1/r.Value), 'e', 1, 64), 64)
	return r.comparative(strconv.FormatFloat(factor, 'f', max(0, 1-leadingPlace(factor)), 64)) + " " + other
}

func (r Ratio) comparative(factor string) string {
	switch {
	case r.Outcome() == Level:
		return "level with"
	case r.ShowsNoWinner():
		return "not clearly faster or slower than"
	case r.Value < 1:
		return factor + "x slower than"
	}
	return factor + "x faster than"
}

// PText writes a p-value to three decimals, and never as 0.
func PText(p float64) string {
	if p < 0.001 {
		return "<0.001"
	}
	return fmt.Sprintf("%.3f", p)
}

// Capitalised starts a sentence.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Listed joins words as a sentence does: "a, b and c".
func Listed(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// Figures rounds the ratio to two or three digits, stopping at the first that
// the interval leaves in doubt. The bounds are rounded outward.
func (r Ratio) Figures() (value, low, high string) {
	leading := leadingPlace(max(r.Value, 1))
	place := leading - 2
	if doubt := (r.High - r.Low) / 2; doubt > 0 {
		place = min(max(place, leadingPlace(doubt)), leading-1)
	}
	if r.Outcome() == Faster && r.Low < 1+math.Pow10(place) {
		place = leading - 2 // or a real difference would seem to include 1
	}
	unit := math.Pow10(place)
	format := func(units float64) string { return strconv.FormatFloat(units*unit, 'f', max(0, -place), 64) }
	return format(math.Round(r.Value / unit)), format(math.Floor(r.Low/unit + rounding)),
		format(math.Ceil(r.High/unit - rounding))
}

func leadingPlace(x float64) int { return int(math.Floor(math.Log10(x) + rounding)) }

// Rounded writes a number to three significant digits, or to the unit if it
// has more, with commas between thousands.
func Rounded(x float64) string {
	decimals := 0
	if x != math.Trunc(x) {
		decimals = max(0, 2-leadingPlace(math.Abs(x)))
	}
	text := strconv.FormatFloat(x, 'f', decimals, 64)
	for at := len(text) - 3; decimals == 0 && at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Scaled writes a quantity to three digits with an SI prefix: "12.6 µs".
func Scaled(x float64, unit string) string {
	prefixes := []string{"p", "n", "µ", "m", "", "k", "M", "G", "T"}
	const plain = 4
	step := 0
	if x > 0 {
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 2, 64), 64) // so that 999.9 moves up a prefix
		step = min(max(int(math.Floor(float64(leadingPlace(x))/3)), -plain), plain)
	}
	x /= math.Pow10(3 * step)
	decimals := 0
	if x > 0 {
		decimals = max(0, 2-leadingPlace(x))
	}
	return fmt.Sprintf("%.*f %s%s", decimals, x, prefixes[plain+step], unit)
}

// Counted writes a number and its noun: "1 round", "2 rounds".
func Counted[N int | int64 | uint64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
