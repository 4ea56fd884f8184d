// Package generate writes random programs that rustc accepts.
//
// A program is built from the top down, by asking for an expression of some type. The generator writes code in the order in
// which it runs, and keeps a cautious account of what is moved and what is borrowed (places.go), so it never has to go back.
//
// Compiling costs far more than running. So each program runs many times, with other branches taken, and cancelled or
// made to panic at another point, which may be in a destructor (prelude.aw).
package generate

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strings"
)

// Prelude is the module `prelude`, which every program imports from its crate.
//
//go:embed prelude.aw
var Prelude string

// Program returns a module whose `main` prints the same text on every run.
func Program(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	for range 3 {
		g.types = append(g.types, pick(g, ownedTypes))
	}
	g.fuel = leastFuel + g.IntN(mostFuel-leastFuel)
	if g.chance(1) {
		g.fuel = 4 * mostFuel // enough awaits for a machine that is polled in parts
	}
	root, call := &function{name: "root", async: g.chance(90), result: g.resultType()}, "root().await"
	if !root.async {
		call = "root()"
	}
	g.define(root, g.fuel)
	main := fmt.Sprintf("pub fn main() {\nrounds(%d, || Box::pin(async { consume(%s) }));\n}\n", g.IntN(1000), call)
	return indent("use crate::prelude::*;\n\n" + g.items.String() + main)
}

const (
	leastFuel, mostFuel = 8, 32 // roughly, the statements and compound expressions in a program
	maxDepth            = 5
)

type generator struct {
	*rand.Rand
	*body

	types     []*typ // a few, so that a value of the wanted type is often at hand
	functions []*function
	items     strings.Builder
	names     int
	fuel      int
}

// A body is what is known at the current point of a function, closure or async block.
type body struct {
	async     bool
	result    *typ
	recursion *function // the function itself, if it may call itself
	depth     int

	outside   int // how many variables the enclosing bodies have
	variables []*variable
	floor     int // the variables below it are declared outside a loop, and so cannot be moved
	moved     []path
	loans     []loan
	targets   []*target
}

// An option writes one kind of code. If that does not fit here, it changes nothing and returns "".
type option struct {
	weight int
	write  func() string
}

// choose tries options in a weighted random order, until one fits.
func (g *generator) choose(options ...option) string {
	for {
		total := 0
		for _, o := range options {
			total += o.weight
		}
		i := 0
		for n := g.IntN(total); n >= options[i].weight; i++ {
			n -= options[i].weight
		}
		if code := options[i].write(); code != "" {
			return code
		}
		options[i].weight = 0
	}
}

// when gives an option its weight only if it is allowed.
func when(allowed bool, weight int) int {
	if allowed {
		return weight
	}
	return 0
}

func pick[T any](g *generator, from []T) T { return from[g.IntN(len(from))] }

func (g *generator) oneOf(texts ...string) string { return pick(g, texts) }

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

// fresh returns a name, or with no prefix a number, that the program has not used.
func (g *generator) fresh(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) exhausted() bool { return g.fuel <= 0 || g.depth >= maxDepth }

// nested pays for one compound construct.
func (g *generator) nested(options ...option) string {
	g.fuel--
	g.depth++
	defer func() { g.depth-- }()
	return g.choose(options...)
}

// indent lays out code that has a line break after each brace that opens a block.
func indent(code string) string {
	var out strings.Builder
	depth := 0
	for line := range strings.Lines(code) {
		if strings.HasPrefix(line, "}") {
			depth--
		}
		if line != "\n" {
			out.WriteString(strings.Repeat("    ", depth))
		}
		out.WriteString(line)
		if strings.HasSuffix(line, "{\n") {
			depth++
		}
	}
	return out.String()
}
