package winsock

import (
	"math"
	"sync"
	"syscall"
	"time"
	"unsafe"
)

// Winsock's own numbers.
const (
	ErrWouldBlock   syscall.Errno = 10035
	ErrNotConnected syscall.Errno = 10057
	OptionError                   = 0x1007 // SO_ERROR

	peekFlag       = 2          // MSG_PEEK
	setNonBlocking = 0x8004667e // FIONBIO
)

var (
	library    = syscall.NewLazyDLL("ws2_32.dll")
	acceptProc = library.NewProc("accept")
	ioctlProc  = library.NewProc("ioctlsocket")
	recvProc   = library.NewProc("recv")
	selectProc = library.NewProc("select")
	sendProc   = library.NewProc("send")

	start = sync.OnceValue(func() error { return syscall.WSAStartup(0x0202, new(syscall.WSAData)) })
)

// counted takes the results of a function that returns a C int, which is negative if it failed.
func counted(result, _ uintptr, lastError error) (int, error) {
	if int32(result) < 0 {
		return 0, lastError
	}
	return int(int32(result)), nil
}

// New returns a non-blocking socket.
func New(family, kind int) (syscall.Handle, error) {
	if err := start(); err != nil {
		return syscall.InvalidHandle, err
	}
	socket, err := syscall.Socket(family, kind, 0)
	if err != nil {
		return socket, err
	}
	return socket, prepare(socket)
}

// prepare makes a socket non-blocking and keeps it from child processes, or else closes it.
func prepare(socket syscall.Handle) error {
	syscall.CloseOnExec(socket)
	on := uint32(1)
	_, err := counted(ioctlProc.Call(uintptr(socket), setNonBlocking, uintptr(unsafe.Pointer(&on))))
	if err != nil {
		_ = syscall.Closesocket(socket)
	}
	return err
}

// Accept returns a non-blocking socket for a connection that is waiting, and the address of its peer.
func Accept(listener syscall.Handle) (syscall.Handle, syscall.Sockaddr, error) {
	var raw syscall.RawSockaddrAny
	size := int32(unsafe.Sizeof(raw))
	result, _, err := acceptProc.Call(uintptr(listener), uintptr(unsafe.Pointer(&raw)), uintptr(unsafe.Pointer(&size)))
	socket := syscall.Handle(result)
	if socket == syscall.InvalidHandle {
		return socket, nil, err
	}
	peer, _ := raw.Sockaddr() // It fails only for a family that no listener has.
	return socket, peer, prepare(socket)
}

// Receive reads what has arrived. With peek, the bytes stay to be read again.
func Receive(socket syscall.Handle, buffer []byte, peek bool) (int, error) {
	if peek {
		return transfer(recvProc, socket, buffer, peekFlag)
	}
	return transfer(recvProc, socket, buffer, 0)
}

// Send writes as much as there is room for.
func Send(socket syscall.Handle, bytes []byte) (int, error) {
	return transfer(sendProc, socket, bytes, 0)
}

func transfer(proc *syscall.LazyProc, socket syscall.Handle, bytes []byte, flags uintptr) (int, error) {
	return counted(proc.Call(uintptr(socket), uintptr(unsafe.Pointer(unsafe.SliceData(bytes))), uintptr(min(len(bytes), math.MaxInt32)), flags))
}

// A Set is an fd_set, which on Windows is a count and then any number of sockets.
type Set []syscall.Handle

// Clear empties the set. It must also precede the first use.
func (s *Set) Clear() { *s = append((*s)[:0], 0) }

// Add adds a socket that is not in the set yet.
func (s *Set) Add(socket syscall.Handle) {
	*s = append(*s, socket)
	(*s)[0]++
}

// Sockets returns the members.
func (s *Set) Sockets() []syscall.Handle { return (*s)[1:][:uint32((*s)[0])] }

// Select waits until a socket is ready, without limit if the timeout is negative. It leaves only the ready ones in the sets.
func Select(readable, writable, failed Set, timeout time.Duration) error {
	var limit *syscall.Timeval
	if timeout >= 0 {
		limit = new(syscall.NsecToTimeval(int64(timeout)))
	}
	_, err := counted(selectProc.Call(0, uintptr(unsafe.Pointer(&readable[0])), uintptr(unsafe.Pointer(&writable[0])),
		uintptr(unsafe.Pointer(&failed[0])), uintptr(unsafe.Pointer(limit))))
	return err
}
