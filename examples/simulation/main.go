// Simulation owns the loop of a small world, and steps each of its scripted agents once a tick.
//
//	go generate && go run .
package main

import (
	"fmt"
	"time"
)

//go:generate asyncc gen agents.aw

const (
	population = 100_000
	tick       = 16 * time.Millisecond
)

// A Body is what a script controls.
type Body struct {
	x, y   int32
	rested uint32
	dice   uint32
}

// Move takes one step.
func (b *Body) Move(dx, dy int32) { b.x, b.y = b.x+dx, b.y+dy }

// Rest spends a tick on the spot.
func (b *Body) Rest() { b.rested++ }

// Roll returns a number below sides, from the body's own generator.
func (b *Body) Roll(sides uint32) uint32 {
	b.dice = b.dice*1664525 + 1013904223
	return b.dice >> 16 % sides
}

func newBodies(count int) []Body {
	bodies := make([]Body, count)
	for i := range bodies {
		bodies[i].dice = uint32(i)
	}
	return bodies
}

func main() {
	bodies := newBodies(population)
	world := NewExecutor()
	defer world.Close()
	for i := range bodies {
		world.StartPatrol(&bodies[i])
	}
	for range 100 {
		world.Advance(tick)
	}

	var farthest int32
	for _, b := range bodies {
		farthest = max(farthest, b.x, -b.x, b.y, -b.y)
	}
	fmt.Printf("after %v, the farthest of %d agents is %d steps from home\n", world.Elapsed(), len(bodies), farthest)
}
