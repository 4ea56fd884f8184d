// Package rt is the runtime that compiled programs link with. The built-in library, which is written in .aw, keeps
// all typed data and calls this package for the untyped machinery. docs/runtime.md gives the whole picture.
//
// A [Task] is one allocation: a header, the output and the future. Waking it sets a bit and, if it was waiting, puts
// it on the queue of a worker. A [Runtime] has either one worker, run by the thread in block_on, or several with a
// thread each, which steal from one another; both go through the same loop. A waiting future holds a [Timer] or a
// [Waiter] in its own frame, linked into a timing wheel or a wait queue, so that waiting allocates nothing.
//
// Threads are goroutines. They wait for one another only in a parker, so the runtime knows when none is left that
// could wake anything, and then has the futures describe what they wait for in a [Dump].
//
// The rest of the package serves generated code directly: panics, formatting, output and the boxes of recursive calls.
package rt
