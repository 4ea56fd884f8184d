// Package trace is the contract between the compiler and a program that watches itself run.
//
// The compiler gives such a program a [Plan]: what to write, and how its machines and types lie in memory. The
// program's copy of runtime/debug/tracer follows the plan, and may hand back a [Recording] of its polls. This package is copied
// beside the runtime, so it holds only data.
package trace

// A Recording is one run of a program, poll by poll. Times are in nanoseconds. Tasks and steps are named by their index
// in the lists here, or by None. A machine is named by its index in machine.Program.Machines, and a state by its index in
// that machine's States.
type Recording struct {
	Tasks  []Task  `json:"tasks"`  // in the order in which they appeared
	Steps  []Step  `json:"steps"`  // in the order in which they ended
	Output []Write `json:"output"` // what follows the last step was printed after it, as a deadlock's report is
	Ending Ending  `json:"ending"`
	Status int     `json:"status"`        // the exit status, unless it was Stopped
	Cut    string  `json:"cut,omitempty"` // if it was Stopped, a phrase such as "after 50000 polls"
}

// None stands in for an index where there is nothing to name.
const None = -1

// An Ending says how a run ended.
type Ending string

// The endings. A panic of main is an exit with status 101.
const (
	Exited      Ending = "exited"
	Deadlocked  Ending = "deadlocked"
	Interrupted Ending = "interrupted" // by a signal
	Stopped     Ending = "stopped"     // at a limit of the recording
)

// A Write is a piece of the program's output.
type Write struct {
	Text   string `json:"text"`
	Stderr bool   `json:"stderr,omitempty"`
}

// A Task is a future that is polled from outside any other.
type Task struct {
	Kind    TaskKind `json:"kind"`
	Label   string   `json:"label"`             // "main", "task 3" as in a dump, "thread 2" or "future 1"
	Name    string   `json:"name"`              // of its async function, or else of its type
	Site    string   `json:"site,omitempty"`    // file:line:column of the spawn, or else file:line of its async function
	Parent  int      `json:"parent"`            // the task that spawned it, or first polled it by hand
	Born    int      `json:"born"`              // how many steps had ended by then
	Initial []Frame  `json:"initial,omitempty"` // before its first poll
}

// A TaskKind says who polls a task.
type TaskKind string

// The kinds of task.
const (
	Root     TaskKind = "root"     // main, or another future in block_on
	Spawned  TaskKind = "spawned"  // by spawn or spawn_local
	Blocking TaskKind = "blocking" // a closure in spawn_blocking, which has one poll
	Thread   TaskKind = "thread"   // a closure in thread::spawn, likewise
	ByHand   TaskKind = "by-hand"  // a future that the program polls with a waker of its own
)

// A Step is one poll of a task, or its cancellation, and how things stood afterwards. A poll by hand within another
// task's poll is a step of its own, and comes before that one.
type Step struct {
	Task     int    `json:"task"`
	Thread   string `json:"thread"` // "main", "worker 0" or "thread 5"
	Start    int64  `json:"start"`  // real time since the program began
	Duration int64  `json:"duration"`
	Clock    int64  `json:"clock"` // the runtime's time at the end, which may be paused; real time if there is no runtime
	Result   Result `json:"result"`
	Wake     Wake   `json:"wake"` // why it was polled

	Moves  []Move   `json:"moves,omitempty"`  // the program's machines that were polled, in the order of the calls
	Frames []Frame  `json:"frames,omitempty"` // if it is Pending, its awaits, outermost first
	Waits  []string `json:"waits,omitempty"`  // what the innermost futures wait for, as a dump says: "a timer, due in 5ms"
	Elided bool     `json:"elided,omitempty"` // there were more moves or frames than these

	Ready      []int   `json:"ready,omitempty"` // the first tasks that wait for a poll, in the order in which they were woken
	ReadyCount int     `json:"readyCount,omitempty"`
	Timers     []Timer `json:"timers,omitempty"` // by deadline; only some, if there are many
	Output     int     `json:"output"`           // how many of the recording's writes had been made
}

// A Result is how a step ended.
type Result string

// The results.
const (
	Pending    Result = "pending"
	Ready      Result = "ready"
	Panicked   Result = "panicked"
	Cancelled  Result = "cancelled"  // it was dropped, not polled
	Unfinished Result = "unfinished" // the program ended during the poll
)

// A Wake is the first reason that a task was given for its next poll.
type Wake struct {
	Cause Cause `json:"cause"`
	By    int   `json:"by"` // the task that was being polled then
}

// A Cause is a kind of Wake.
type Cause string

// The causes.
const (
	Unwoken  Cause = "none"   // nothing was seen to wake it, as in a loop that polls by hand, or at shutdown
	BySpawn  Cause = "spawn"  // this is its first poll
	ByWaker  Cause = "waker"  // code called its waker: a task's, perhaps its own, or with By None, a thread's
	ByJoin   Cause = "join"   // the task that it awaits has ended
	ByTimer  Cause = "timer"  // a deadline has passed
	ByIO     Cause = "io"     // a socket is ready, or a signal has come
	ByYield  Cause = "yield"  // it called yield_now
	ByBudget Cause = "budget" // it had spent its budget
	ByAbort  Cause = "abort"
)

// A Move is one poll of a machine.
type Move struct {
	Machine int `json:"machine"`
	Depth   int `json:"depth"` // how many moves it is within
	From    int `json:"from"`
	To      int `json:"to"` // None if the poll did not return
}

// A Frame is one of the program's own futures, between polls. Frames form a tree, since join! and select! await
// several: a frame's parent is the nearest before it with a smaller Depth.
type Frame struct {
	Depth   int      `json:"depth"`
	Machine int      `json:"machine"` // None for a hand-written future, whose one value is the whole of it
	State   int      `json:"state"`
	Values  []string `json:"values,omitempty"` // one for each of the state's Fields, much as {:?} shows it, and shortened
}

// A Timer is a deadline that a task waits for.
type Timer struct {
	Task int   `json:"task"`
	Due  int64 `json:"due"` // on the same clock as Step.Clock
}
