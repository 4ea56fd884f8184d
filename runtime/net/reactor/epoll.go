//go:build linux && !portable

package reactor

import (
	"encoding/binary"
	"os"
	"syscall"
	"time"
	"unsafe"
)

const (
	edgeTriggered = 1 << 31 // syscall.EPOLLET is negative
	// interruptSlot stands for the eventfd in an event.
	interruptSlot = -1
)

// A poller is an epoll instance. Each descriptor is added once, edge-triggered and for both directions, so waiting
// costs no system call of its own.
type poller struct {
	epoll int
	// interrupts is an eventfd, each write to which is an edge, so it is never read. As a File it may be written while
	// another goroutine closes it, without the write reaching the number's next owner.
	interrupts *os.File
	events     [1024]syscall.EpollEvent
	collected  int
	busy       bool // the last turn had several events, so the next will probably not have to wait
}

func (p *poller) open() (err error) {
	if p.epoll, err = syscall.EpollCreate1(syscall.EPOLL_CLOEXEC); err != nil {
		return err
	}
	eventfd, _, errno := syscall.RawSyscall(syscall.SYS_EVENTFD2, 0, syscall.O_CLOEXEC, 0)
	if errno != 0 {
		_ = syscall.Close(p.epoll)
		return errno
	}
	p.interrupts = os.NewFile(eventfd, "eventfd")
	if err = p.register(int(eventfd), syscall.EPOLLIN, key{slot: interruptSlot}); err != nil {
		p.close()
	}
	return err
}

func (p *poller) add(s *Source) error {
	growDescriptorTable(s.Descriptor())
	return p.register(s.Descriptor(), syscall.EPOLLIN|syscall.EPOLLOUT|syscall.EPOLLRDHUP|syscall.EPOLLPRI, s.reactor.sources.keyOf(s))
}

// remove has nothing to do, as closing a descriptor takes it out of epoll.
func (*poller) remove() {}

// relist has nothing to do, as epoll reports every change.
func (*poller) relist() {}

func (p *poller) register(descriptor int, events uint32, k key) error {
	event := syscall.EpollEvent{Events: events | edgeTriggered, Fd: k.slot, Pad: k.generation}
	return syscall.EpollCtl(p.epoll, syscall.EPOLL_CTL_ADD, descriptor, &event)
}

func (p *poller) close() {
	_ = p.interrupts.Close()
	_ = syscall.Close(p.epoll)
}

func (p *poller) interrupt() {
	_, _ = p.interrupts.Write(binary.NativeEndian.AppendUint64(make([]byte, 0, 8), 1)) // It fails only once closed.
}

func (p *poller) collect(_ *table, timeout time.Duration) {
	if timeout == 0 || p.busy { // Go's scheduler need not hear of a call that does not wait.
		count, _, errno := syscall.RawSyscall6(syscall.SYS_EPOLL_PWAIT, uintptr(p.epoll),
			uintptr(unsafe.Pointer(&p.events)), uintptr(len(p.events)), 0, 0, 0)
		if errno == 0 && (count > 0 || timeout == 0) {
			p.collected = int(count)
			return
		}
	}
	count, err := syscall.EpollWait(p.epoll, p.events[:], milliseconds(timeout))
	switch err {
	case nil:
		p.collected = count
	case syscall.EINTR:
	default:
		panic("epoll_wait: " + err.Error())
	}
}

// dispatch applies the collected events, and reports whether one was an interrupt.
func (p *poller) dispatch(sources *table) (interrupted bool) {
	for _, event := range p.events[:p.collected] {
		if event.Fd == interruptSlot {
			interrupted = true
		} else if source := sources.find(key{event.Fd, event.Pad}); source != nil {
			source.announce(readinessOf(event.Events))
		}
	}
	p.collected, p.busy = 0, p.collected > 1
	return interrupted
}

func readinessOf(events uint32) (ready Readiness) {
	const broken = syscall.EPOLLHUP | syscall.EPOLLERR
	if events&syscall.EPOLLIN != 0 {
		ready |= Readable
	}
	if events&(syscall.EPOLLOUT|broken) != 0 {
		ready |= Writable
	}
	if events&(syscall.EPOLLRDHUP|syscall.EPOLLPRI|broken) != 0 {
		ready |= Readable | InputEnded
	}
	return ready
}

// A key names one owner of a slot.
type key struct{ slot, generation int32 }

func (t *table) keyOf(s *Source) key {
	t.lock.Acquire()
	defer t.lock.Release()
	return key{s.slot, t.entry(s.slot).generation}
}

// find returns nil if that owner of the slot has closed.
func (t *table) find(k key) (source *Source) {
	t.lock.Acquire()
	if e := t.entry(k.slot); e.generation == k.generation {
		source = e.source
	}
	t.lock.Release()
	return source
}

// growDescriptorTable takes the kernel's table from its first size to one for a busy server, in one step. In a process
// with threads, which Go always has, each doubling stalls the caller for some ten milliseconds.
func growDescriptorTable(descriptor int) {
	const firstSize, serverSize = 64, 16384
	if descriptor != firstSize-1 {
		return
	}
	if last, _, errno := syscall.Syscall(syscall.SYS_FCNTL, uintptr(descriptor), syscall.F_DUPFD_CLOEXEC, serverSize-1); errno == 0 {
		_ = syscall.Close(int(last))
	}
}
