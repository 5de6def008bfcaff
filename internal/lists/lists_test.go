package lists

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachKeepsTheOrderAndLeavesItsArgument(t *testing.T) {
	words := []string{"b", "A", "b", "a"}
	assert.Equal(t, []string{"b", "b"}, Where(words, func(word string) bool { return word == "b" }))
	assert.Equal(t, []string{"A", "a"}, Without(words, []string{"b", "c"}))
	assert.Equal(t, []string{"B", "A", "B", "A"}, Map(words, strings.ToUpper))
	assert.Equal(t, []string{"b", "A", "a"}, Distinct(words))
	assert.Equal(t, []string{"b", "a"}, Keys(words, strings.ToLower))
	assert.Equal(t, []string{"b", "A", "b", "a"}, words)
}
