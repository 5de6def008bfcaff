// Package footprint computes how much memory values take.
package footprint

import (
	"cmp"
	"reflect"
	"slices"
)

// Of returns the bytes of all that some pointers or slices lead to, each byte once. It
// does not look into maps, channels or functions.
func Of(values ...any) (bytes int) {
	w := walker{seen: map[visit]bool{}}
	for _, value := range values {
		w.follow(reflect.ValueOf(value))
	}
	slices.SortFunc(w.spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	var counted uintptr // up to here
	for _, s := range w.spans {
		bytes, counted = bytes+int(max(s.end, counted)-max(s.start, counted)), max(s.end, counted)
	}
	return bytes
}

// ByName is Of for each of some values.
func ByName(values map[string]any) map[string]int {
	bytes := map[string]int{}
	for name, value := range values {
		bytes[name] = Of(value)
	}
	return bytes
}

// OfEach returns the bytes that one more of a constructor's values takes, which leaves out any tables that they share.
func OfEach(construct func() any) int {
	first, second := construct(), construct()
	return Of(first, second) - Of(first)
}

type span struct{ start, end uintptr }

type visit struct {
	span
	reflect.Type
}

type walker struct {
	spans []span
	seen  map[visit]bool
}

// isNew notes n values at the address that a pointer or slice holds.
func (w *walker) isNew(v reflect.Value, n int) bool {
	at := visit{span{v.Pointer(), v.Pointer() + uintptr(n)*v.Type().Elem().Size()}, v.Type()}
	if v.IsNil() || w.seen[at] {
		return false
	}
	w.seen[at], w.spans = true, append(w.spans, at.span)
	return true
}

func (w *walker) follow(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if w.isNew(v, 1) {
			w.follow(v.Elem())
		}
	case reflect.Slice:
		if w.isNew(v, v.Len()) {
			w.followElements(v)
		}
	case reflect.Array:
		w.followElements(v)
	case reflect.Struct:
		for i := range v.NumField() {
			w.follow(v.Field(i))
		}
	case reflect.Interface:
		w.follow(v.Elem())
	}
}

func (w *walker) followElements(v reflect.Value) {
	if isNumber := v.Type().Elem().Kind() <= reflect.Complex128; !isNumber {
		for i := range v.Len() {
			w.follow(v.Index(i))
		}
	}
}
