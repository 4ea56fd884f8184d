// Package machine describes state machines: their states, where each variable lies, and their code.
// The desugar package makes them, and codegen and inspect present them.
package machine

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/bridge"
	"github.com/asyncc/asyncc/internal/tree/ir"
)

// A Program is the IR with a machine for each async function and block.
type Program struct {
	*ir.Program
	Layouts
	Machines []*Machine // in source order

	Threaded bool // whether its code may run on more than one goroutine
	Stack    Stack

	Bridge *bridge.Plan // how it is joined to Go; nil until that has been planned, and if it names no Go
}

// A Machine is the future of one async function instance or async block.
type Machine struct {
	Func   *ir.Func
	States []*State // Start, one for each await in source order, and Done
	Homes  map[*ir.Local]Home

	Layout      Layout
	Pointers    []int64 // the offsets of the frame's pointer words, in order
	StateOffset int64   // of the number that says which state it is in
	StateSize   int64
	Weight      int64 // the bytes that each level of its recursion counts against the limit; 0 for a small frame

	SelfReferential bool
	Recursive       bool // a poll of it may lead to another
	Pooled          bool // some await keeps it in a box of a run
	StartsRuns      bool // it has such an await, itself or through its direct awaits

	// Blocks is the body, cut at the awaits. Control runs on from each block into the next.
	Blocks []*Block
	// FirstPoll, if HasFirstPoll, is the body once more for an await that has just made the call.
	// It has the arguments as they are, and writes the frame only if it suspends.
	FirstPoll    []*ir.Stmt
	HasFirstPoll bool
}

// A Home says where a local of a machine is kept. The zero Home is a plain Go variable.
type Home struct {
	Storage   Storage
	Boxing    Boxing
	Deep      bool  // boxed only because very many machines lie within one another in it
	Unchanged bool  // a Copied parameter that a suspension need not save, since the frame still has its value
	Offset    int64 // in the frame, the same in every state
	Size      int64
}

// Storage says how a local, or the pointer to its box, survives an await.
type Storage uint8

// The kinds of storage.
const (
	Unstored Storage = iota // no state holds it, or it is empty
	Copied                  // a Go variable, saved on suspending and restored on resuming
	InPlace                 // used where it lies in the frame
)

// Boxing says why a local is on the heap.
type Boxing uint8

// The reasons for a box.
const (
	Unboxed   Boxing = iota
	Escaping         // a reference to it may outlive its slot
	Bulky            // no state holds it, and it is too large to declare on every poll
	Recursive        // it contains the machine that holds it
	InRun            // a machine that is awaited directly and boxed, for recursion, for its depth or by Box::pin
)

// A State is one point at which a machine can be between polls.
type State struct {
	Name   string
	Span   source.Span
	Site   *ir.AwaitSite // nil for Start and Done
	Fields []*Field      // by offset
	Size   int64         // of its fields and the state number
	Drops  []ir.Owned    // what dropping the machine here drops, in order
	Next   []Transition

	Block  *Block   // where a poll goes on; nil for Done
	Resume *ir.Stmt // if not nil, the Poll to make first: Block follows the awaited machine's FirstPoll
	Stale  []int64  // the pointer words that the state does not use
}

// A Transition leads to the next await, or to Done, once an await is ready.
type Transition struct {
	To   *State
	Loop bool
}

// A Field is a local that a state holds, and why.
type Field struct {
	Local      *ir.Local
	UsedAt     source.Span // its next use, if any
	Destructor bool
	BorrowedBy *ir.Local
}

// A Block is a run of statements without awaits in the middle. Its jumps to other blocks are Gotos.
type Block struct {
	Label *ir.Label // nil for the first, if nothing jumps to it
	State *State    // if it starts with an await
	Body  []*ir.Stmt
}

// Start returns the state of a machine that has not been polled.
func (m *Machine) Start() *State { return m.States[0] }

// Done returns the state of a machine that has given its output.
func (m *Machine) Done() *State { return m.States[len(m.States)-1] }

// Awaits returns the states between Start and Done.
func (m *Machine) Awaits() []*State { return m.States[1 : len(m.States)-1] }
