package ir

import "github.com/asyncc/asyncc/internal/tree/syntax"

// A Boundary is a function of the user's whose values cross to and from Go.
type Boundary struct {
	Func   *Func
	Syntax *syntax.Fn
	Params []*Type
	Output *Type // of the future, if it is async
}

// An Export is an async function that Go calls. If its Output is a Result, the error has become a `go::Error`.
type Export struct {
	Boundary
	Start *Func // takes the arguments, and returns a task that has not been polled
	Take  *Func // takes that task once it has returned, and returns its output
}
