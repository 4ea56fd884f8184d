// Package host lets a Go program, the host, run the async functions of a generated package. A goroutine of the host counts as
// one of the runtime's threads only during a call. No deadlock is ever reported, since the host may yet wake a task.
package host
