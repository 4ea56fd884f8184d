package ir

import "slices"

// MayPanic reports whether any statement in or within a list may panic.
func MayPanic(list ...*Stmt) bool {
	return Contains(list, func(s *Stmt) bool { return s.Effects()&Panics != 0 })
}

// DropAll returns code that runs some drops in order, and goes on with the rest if one panics. It uses a Finally only where a
// drop that may panic is followed by another. last says that the code ends its function.
func DropAll(drops []*Stmt, last bool) []*Stmt {
	end := len(drops)
	for end > 0 && !Contains(drops[end-1:end], func(s *Stmt) bool { return s.Effects() != 0 }) {
		end-- // these only keep flags and liveness up to date
	}
	var code []*Stmt
	for rest := drops[:end]; len(rest) > 0; {
		n := 1
		for n < len(rest) && !MayPanic(rest[n-1]) {
			n++
		}
		if run := rest[:n:n]; code == nil {
			code = run
		} else {
			code = []*Stmt{{Kind: Finally, Body: code, Else: run, Last: last || n < len(rest)}}
		}
		rest = rest[n:]
	}
	return slices.Concat(code, drops[end:])
}
