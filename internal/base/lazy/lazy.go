// Package lazy has a value that is computed on first use.
package lazy

// A Value is computed at most once. Unlike with sync.OnceValue, the computation may ask for its own result, as a recursive
// function or type does. It is not safe for concurrent use.
type Value[T any] struct {
	value   T
	started bool
}

// Of returns a Value that is already computed.
func Of[T any](value T) Value[T] { return Value[T]{value, true} }

// Get returns the value, and calls compute for it the first time. A call from within compute gets the zero value.
func (v *Value[T]) Get(compute func() T) T {
	if !v.started {
		v.started = true
		v.value = compute()
	}
	return v.value
}
