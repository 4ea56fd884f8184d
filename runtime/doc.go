// Package rt is the executor that compiled programs link with: tasks, wakers, the scheduler and timers. Only the Go that
// asyncc emits may import it or the packages below it. Each program gets its own copy, and any name here may change.
//
// Read these five files first, in this order:
//
//  1. task.go: a [Task] is one allocation, which holds a header, the output and the future.
//  2. waker.go: waking a task sets a bit and, if the task was waiting, puts it on a run queue.
//  3. run.go: one poll of a task, and what happens when it is pending, is done or panics.
//  4. worker.go: the loop that polls tasks, fires timers and parks.
//  5. current_thread.go: the run queue of a single-threaded [Runtime]. multi_thread.go adds work stealing.
//
// The built-in library, which is written in .aw, holds all typed data and calls these packages for the rest. Package sync has
// its locks and channels, std its formatting and text, net its sockets, and debug the tracer and the simulator.
package rt
