package trace

import "time"

// A Request says what a program writes about its run. The zero Request asks for nothing.
type Request struct {
	Timeline   string // the file for a Chrome trace
	EventLimit int    // of that file
	Stats      bool   // print a table at the end

	Recording string // the file for a Recording, as JSON
	StepLimit int    // at either limit, a recorded program is stopped
	TimeLimit time.Duration
}

// FollowsFutures reports whether the program's own futures must report their polls.
func (r Request) FollowsFutures() bool { return r.Timeline != "" || r.Recording != "" }

// A Plan is a Request, and what the program must know about itself to answer it. Types are named by their index in Types.
type Plan struct {
	Request
	Types    []Type
	Machines []Machine
	Vtables  []int    // the concrete type of each table that the program registers
	Lines    []string // "file:line", by the number that a statement announces; the first is no line
}

// A Machine is the layout of an async function's frame.
type Machine struct {
	Name                   string
	InLibrary              bool
	StateOffset, StateSize int64
	States                 []State
}

// A State is a view of a frame.
type State struct {
	Name   string
	Line   string // "file:line"
	Slots  []Slot
	Awaits []int // the slots of the futures that it awaits, in source order
}

// A Slot is a field of a state.
type Slot struct {
	Type   int
	Offset int64

	Boxed      bool  `json:",omitempty"` // the frame has a pointer to it
	InRun      bool  `json:",omitempty"` // or to a box of the runtime's, in which it follows its output
	OutputSize int64 `json:",omitempty"`

	// Guards, if there are any, say whether it holds a value: it does if one of them is satisfied.
	Guards []Guard `json:",omitempty"`
}

// A Guard is satisfied if the bool at an offset in the frame has a value.
type Guard struct {
	Offset int64
	Value  bool
}

// A Type says how to read a value.
type Type struct {
	Kind     Kind
	Name     string    `json:",omitempty"`
	Size     int64     `json:",omitempty"`
	Elem     int       `json:",omitempty"`
	Offset   int64     `json:",omitempty"`
	Len      int64     `json:",omitempty"`
	Variants []Variant `json:",omitempty"`

	Owning bool `json:",omitempty"` // of a pointer, slice or dyn: it is the only way to what it points to
	Polled bool `json:",omitempty"` // it is a future that the program wrote by hand
}

// A Kind says how a Type is read, and which of its fields are set.
type Kind uint8

// The kinds of type. Those from Struct on have one variant.
const (
	Bool Kind = iota
	Char
	Signed
	Unsigned
	Float
	Text     // a pointer to bytes, and their number
	Slice    // a pointer to values of Elem, and their number
	Array    // Len values of Elem
	Pointer  // to Elem
	Dyn      // a table, and a pointer
	Future   // the frame of the machine Elem
	Wrapper  // an Elem at Offset, shown within Name(..) if there is a Name
	Nullable // an Option of Elem, whose first word is zero for None
	Enum     // has a tag of the type Elem at Offset
	Map      // the pairs in an Elem, which is a Slice or a Tree

	Struct
	Hidden   // shown by its name alone
	Duration // the library's struct of that name
	Deque    // likewise
	Tree     // likewise: a B-tree
)

// A Variant is a case of an enum, or the body of a struct. A tuple's has no name.
type Variant struct {
	Name   string  `json:",omitempty"`
	Tag    int64   `json:",omitempty"`
	Fields []Field `json:",omitempty"`
}

// A Field is a member of a Variant.
type Field struct {
	Name   string
	Type   int
	Offset int64
}
