package life

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Rule says which neighbour counts give birth and which survival: bit n stands
// for n neighbours. Birth on 0 suits a [Grid], but [ParseRule] and [NewWorld] refuse it.
type Rule struct {
	Birth, Survival uint16
}

// Conway returns the rule of Life itself, B3/S23.
func Conway() Rule { return Rule{Birth: 1 << 3, Survival: 1<<2 | 1<<3} }

// Next returns the state of a cell, with 0 to 8 live neighbours, in the next generation.
func (r Rule) Next(alive bool, neighbours int) bool {
	if alive {
		return r.Survival>>neighbours&1 != 0
	}
	return r.Birth>>neighbours&1 != 0
}

// String writes the rule as "B3/S23".
func (r Rule) String() string {
	var birth, survival string
	for n := range 9 {
		if r.Next(false, n) {
			birth += strconv.Itoa(n)
		}
		if r.Next(true, n) {
			survival += strconv.Itoa(n)
		}
	}
	return "B" + birth + "/S" + survival
}

var (
	namedRules = map[string]string{
		"life": "b3/s23", "conway": "b3/s23", "conwayslife": "b3/s23", "highlife": "b36/s23", "seeds": "b2/s",
		"daynight": "b3678/s34678", "dayandnight": "b3678/s34678", "replicator": "b1357/s1357", "2x2": "b36/s125",
		"34life": "b34/s34", "maze": "b3/s12345", "morley": "b368/s245", "diamoeba": "b35678/s5678",
		"lifewithoutdeath": "b3/s012345678",
	}
	notAlphanumeric = regexp.MustCompile(`[^a-z0-9]`)
	birthFirst      = regexp.MustCompile(`^b(?P<b>\d*)(?:[/_]?s|/|$)(?P<s>\d*)$`)
	survivalFirst   = regexp.MustCompile(`^s?(?P<s>\d*)(?:[/_]?b|/)(?P<b>\d*)$`)

	// The families that people will try, each with the reason that it is refused.
	otherRules = []struct {
		form   *regexp.Regexp
		reason string
	}{
		{regexp.MustCompile(`^r\d+,|^\d+,\d+,`), "it has a larger neighbourhood"},
		{regexp.MustCompile(`^[^/]*/[^/]*/|^[bs\d/]+[gc]\d+$|history|super`), "it is multi-state"},
		{regexp.MustCompile(`^[bs\d/_]+[hv]$`), "it has a hexagonal or von Neumann neighbourhood"},
		{regexp.MustCompile(`^map|^w\d+$|^[bs]?\d[-\d/_bsaceijknqrtwyz]*h?$`), "it is non-totalistic"},
	}
	boundsForm = regexp.MustCompile(`^([tp])(\d{1,12})(?:[,x](\d{1,12}))?$`)
)

// ParseRule reads B3/S23, S23/B3, b3s23, 23/3 or a name such as HighLife, with
// perhaps bounds after a colon.
func ParseRule(text string) (rule Rule, bounds Bounds, err error) {
	name, suffix, _ := strings.Cut(strings.Join(strings.Fields(text), ""), ":")
	if rule, err = parseCounts(strings.ToLower(name)); err != nil {
		return rule, bounds, fmt.Errorf("the rule %.60q is not supported: %w", name, err)
	}
	if suffix != "" {
		bounds, err = ParseBounds(suffix)
	}
	return rule, bounds, err
}

func parseCounts(name string) (Rule, error) {
	name = cmp.Or(namedRules[notAlphanumeric.ReplaceAllString(name, "")], name)
	for _, form := range []*regexp.Regexp{birthFirst, survivalFirst} {
		match := form.FindStringSubmatch(name)
		if match == nil {
			continue
		}
		rule := Rule{countSet(match[form.SubexpIndex("b")]), countSet(match[form.SubexpIndex("s")])}
		if rule.Birth|rule.Survival >= 1<<9 {
			return rule, errors.New("a cell has at most 8 neighbours")
		}
		if rule.Next(false, 0) {
			return rule, errors.New("B0 would fill an empty plane")
		}
		return rule, nil
	}
	for _, other := range otherRules {
		if other.form.MatchString(name) {
			return Rule{}, errors.New(other.reason)
		}
	}
	return Rule{}, errors.New("it is not a two-state totalistic rule such as B3/S23, but a multi-state or unknown one")
}

func countSet(digits string) (set uint16) {
	for _, digit := range digits {
		set |= 1 << (digit - '0')
	}
	return set
}

// ParseBounds reads Golly's notation for a torus, T100,37, or a bounded plane, P100,37.
func ParseBounds(text string) (Bounds, error) {
	match := boundsForm.FindStringSubmatch(strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(text, " ", ""), ":")))
	var width, height int64
	if match != nil {
		width, _ = strconv.ParseInt(match[2], 10, 64) // the form admits only what parses
		height, _ = strconv.ParseInt(cmp.Or(match[3], match[2]), 10, 64)
	}
	if width == 0 || height == 0 {
		return Bounds{}, fmt.Errorf("the topology %.60q is not supported: only a finite, unshifted torus or plane is, such as T100,37 or P100,37", text)
	}
	return Bounds{int(width), int(height), match[1] == "t"}, checkSize(width, height)
}
