// Package winsock has the calls on non-blocking Windows sockets that package syscall lacks. On other systems it is empty.
//
// Go's net cannot stand in for them. It hands a whole buffer to Windows and waits, so it cannot write only what there is
// room for, and it cannot wait for room without writing.
package winsock
