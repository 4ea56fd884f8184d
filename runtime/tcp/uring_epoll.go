//go:build linux && !portable && !simulated

package tcp

import (
	"sync/atomic"
	"syscall"
	"unsafe"
)

// The numbers and layouts in this file are those of io_uring_setup(2) and io_uring_enter(2).
const (
	sysSetup, sysEnter = 425, 426

	featureSingleMap = 1 << 0
	featureFastPoll  = 1 << 5 // came after the operation send, which has no feature bit
	entriesOffset    = 0x1000_0000
	operationSend    = 26
	enterAndWait     = 1
)

type uringParameters struct {
	submissions, completions uint32
	_                        [3]uint32
	features                 uint32
	_                        [4]uint32
	submission               struct {
		head, tail uint32
		_          [4]uint32
		array      uint32
		_          [3]uint32
	}
	completion struct {
		head, tail uint32
		_          [3]uint32
		entries    uint32
		_          [4]uint32
	}
}

type submission struct {
	operation  uint8
	_          [3]uint8
	descriptor int32
	_          uint64
	address    uint64
	length     uint32
	flags      uint32
	number     uint64
	_          [3]uint64
}

type completion struct {
	number uint64
	result int32
	_      uint32
}

// A uring is an io_uring, used only to make many sends in one system call. None may wait, so all have ended when that call
// returns: the kernel keeps no address, and any thread may make the next.
type uring struct {
	descriptor      uintptr
	submissions     *[batchSize]submission
	completions     []completion
	submitted       *uint32 // the tail of the one queue
	seen, completed *uint32 // the head and tail of the other
}

// openUring returns nil if the system has no io_uring or forbids it, as many containers do.
func openUring() *uring {
	var p uringParameters
	descriptor, _, errno := syscall.Syscall(sysSetup, batchSize, uintptr(unsafe.Pointer(&p)), 0)
	if errno != 0 {
		return nil
	}
	share := func(offset int64, size uint32) unsafe.Pointer {
		memory, _ := syscall.Mmap(int(descriptor), offset, int(size), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
		return unsafe.Pointer(unsafe.SliceData(memory))
	}
	queues := share(0, max(p.submission.array+4*batchSize, p.completion.entries+p.completions*uint32(unsafe.Sizeof(completion{}))))
	submissions := (*[batchSize]submission)(share(entriesOffset, batchSize*uint32(unsafe.Sizeof(submission{}))))
	if queues == nil || submissions == nil || ^p.features&(featureSingleMap|featureFastPoll) != 0 {
		_ = syscall.Close(int(descriptor))
		return nil
	}
	order := (*[batchSize]uint32)(unsafe.Add(queues, p.submission.array))
	for i := range order {
		order[i] = uint32(i)
	}
	counter := func(offset uint32) *uint32 { return (*uint32)(unsafe.Add(queues, offset)) }
	return &uring{
		descriptor: descriptor, submissions: submissions,
		completions: unsafe.Slice((*completion)(unsafe.Add(queues, p.completion.entries)), p.completions),
		submitted:   counter(p.submission.tail), seen: counter(p.completion.head), completed: counter(p.completion.tail),
	}
}

// send sets the results of the first replies, which are all unless the kernel refuses some, and returns how many.
func (u *uring) send(replies []reply) int {
	first := *u.submitted
	for i, r := range replies {
		u.submissions[(first+uint32(i))%batchSize] = submission{
			operation: operationSend, descriptor: int32(r.stream.Descriptor()), number: uint64(i),
			address: uint64(uintptr(unsafe.Pointer(&r.bytes[0]))), length: uint32(len(r.bytes)), flags: syscall.MSG_NOSIGNAL | syscall.MSG_DONTWAIT,
		}
	}
	atomic.StoreUint32(u.submitted, first+uint32(len(replies)))
	count := u.enter(uint32(len(replies)), 0)
	atomic.StoreUint32(u.submitted, first+count)
	for atomic.LoadUint32(u.completed)-*u.seen < count {
		u.enter(0, count)
	}
	for i := range count {
		c := u.completions[(*u.seen+i)%uint32(len(u.completions))]
		replies[c.number].result = int(c.result)
	}
	atomic.AddUint32(u.seen, count)
	return int(count)
}

// enter returns how many submissions the kernel took.
func (u *uring) enter(submissions, completions uint32) uint32 {
	count, _, errno := syscall.RawSyscall6(sysEnter, u.descriptor, uintptr(submissions), uintptr(completions), enterAndWait, 0, 0)
	if errno != 0 {
		return 0
	}
	return uint32(count)
}
