package types

import "slices"

// Facts is what `#[fact(..)]` declares about one of the library's functions or types, for the lints.
// A function's facts are about its first argument, which is its object. If it returns a future
// that is not Eager, they hold when that is awaited.
type Facts uint32

// The facts about functions.
const (
	Blocks   Facts = 1 << iota // holds up its thread
	Drives                     // runs a future to its end on this thread
	Offloads                   // runs its closure on a blocking thread
	Spawns                     // starts its last argument as a task
	Waits                      // waits for a time
	Limits                     // polls its last argument for a time, and gives Err if that has not ended
	Locks                      // queues for the object
	Shared                     // with Locks: beside others that do
	Counts                     // with Locks: beside as many as the object was made for
	Opens                      // gives a guard for the inside of the object
	Observes                   // reads state that other tasks can change
	Changes                    // changes the object
	Replaces                   // with Changes: swaps in an argument, so that to repeat it gives that argument, or Err
	Takes                      // removes data from the object
	Gives                      // adds data to the object
	Stream                     // with Takes or Gives: bytes, of which it gives the count
	Holds                      // with Takes: keeps what it has taken while it waits, so that cancelling it loses that
	Tries                      // gives None, or the first variant of its error, if there is nothing yet
	Accepts                    // waits for a connection
	Wakes                      // wakes a task
	External                   // uses the world outside the program, or the clock
	Sealed                     // does nothing that the lints should look into
)

// The facts about types.
const (
	Guard      Facts = Sealed << (iota + 1) // holds a lock or borrow that tasks cannot wait for
	AsyncGuard                              // holds a lock that they can
	Eager                                   // a future whose work goes on without polls
)

// FactNamed returns the fact with a name, which is its own in snake case, or 0.
func FactNamed(name string) Facts {
	i := slices.Index([]string{
		"blocks", "drives", "offloads", "spawns", "waits", "limits", "locks", "shared", "counts", "opens", "observes", "changes",
		"replaces", "takes", "gives", "stream", "holds", "tries", "accepts", "wakes", "external", "sealed",
		"guard", "async_guard", "eager",
	}, name)
	if i < 0 {
		return 0
	}
	return 1 << i
}

// Any reports whether f has one of the given facts.
func (f Facts) Any(of Facts) bool { return f&of != 0 }

// All reports whether f has each of the given facts.
func (f Facts) All(of Facts) bool { return f&of == of }
