// Package config selects the variant of the runtime. The compiler replaces this file in each copy that it makes.
package config

// Threaded is false in the copy that is linked with a program which never starts a thread. Locks and atomic operations
// then compile to plain loads and stores, or to nothing. The shapes of all types are the same either way.
const Threaded = true

// Traced is true in the copy that is linked with a program which reports on its own run.
const Traced = false

// Hosted is true in the copy that belongs to a generated package, which must leave the process to the Go program around it.
const Hosted = false

// Simulated is true in the copy that is linked with tests, and with a program whose run a seed decides.
const Simulated = false

// Interruptible is true in the copy that is linked with a program whose leaf operations can be made to suspend: one that
// is simulated or calls cancel_at.
const Interruptible = false
