// Package conformance has no code, only the tests that take whole programs through the compiler: the cases in testdata,
// the examples, and the programs in the manual. testdata/README.md describes the cases.
//
// The compiler runs inside the test's process. Only `go build` and the compiled programs are separate processes.
package conformance
