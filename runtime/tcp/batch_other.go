//go:build !linux || portable || simulated

package tcp

// Only the epoll path sends replies in batches.

func (*Stream) hold([]byte) bool { return false }

// Flush has nothing to do.
func (*Stream) Flush() {}
