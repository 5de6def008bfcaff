// Package lists has the operations on slices that package slices lacks. None changes its argument.
package lists

import "slices"

// Where returns the values that are wanted.
func Where[S ~[]T, T any](all S, wanted func(T) bool) S {
	return slices.DeleteFunc(slices.Clone(all), func(value T) bool { return !wanted(value) })
}

// Without returns the values that are not among some others.
func Without[S ~[]T, T comparable](all, others S) S {
	return Where(all, func(value T) bool { return !slices.Contains(others, value) })
}

// Map converts each value.
func Map[From, To any](values []From, convert func(From) To) []To {
	converted := make([]To, len(values))
	for i, value := range values {
		converted[i] = convert(value)
	}
	return converted
}

// Distinct returns each value once, in the order in which they first come.
func Distinct[T comparable](values []T) []T {
	return Keys(values, func(value T) T { return value })
}

// Keys is Distinct for a key of each value.
func Keys[T any, Key comparable](values []T, keyOf func(T) Key) (keys []Key) {
	seen := map[Key]bool{}
	for _, value := range values {
		if key := keyOf(value); !seen[key] {
			seen[key] = true
			keys = append(keys, key)
		}
	}
	return keys
}
