package rt

import (
	"errors"
	"io"
	"os"
)

// stdin holds what was read from standard input and not yet consumed.
var stdin struct {
	lock   Mutex
	buffer [32 << 10]byte
	unread []byte
}

// LockStdin must precede FillStdin and ConsumeStdin.
func LockStdin(at Site) { stdin.lock.Lock(&at) }

// UnlockStdin undoes LockStdin.
func UnlockStdin() { stdin.lock.release() }

// FillStdin returns the unread input, first waiting for some if there is none. At the end it is empty.
func FillStdin() ([]byte, OSError) {
	if Simulated {
		return fillSimulatedStdin()
	}
	if len(stdin.unread) == 0 {
		count, err := os.Stdin.Read(stdin.buffer[:])
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, OSError{err}
		}
		stdin.unread = stdin.buffer[:count]
	}
	return stdin.unread, OSError{}
}

// ConsumeStdin marks input as read.
func ConsumeStdin(count uint) { stdin.unread = stdin.unread[min(count, uint(len(stdin.unread))):] }
