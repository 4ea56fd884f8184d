// Package sync implements the semaphores, locks, channels and notifications of the library. A future that waits for one of
// them keeps a [Waiter] in its own frame and links it into a wait queue, so waiting allocates nothing.
package sync
