package std

import (
	"errors"
	"io"
	"os"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
	rtsync "github.com/asyncc/asyncc/runtime/sync"
)

// stdin holds what was read from standard input and not yet consumed.
var stdin struct {
	lock   rtsync.Mutex
	buffer [32 << 10]byte
	unread []byte
}

// LockStdin must precede FillStdin and ConsumeStdin.
func LockStdin(at rt.Site) { stdin.lock.Lock(&at) }

// UnlockStdin undoes LockStdin.
func UnlockStdin() { stdin.lock.Release() }

// FillStdin returns the unread input, first waiting for some if there is none. At the end it is empty.
func FillStdin() ([]byte, OSError) {
	if config.Simulated {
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

// wholeInput is all of standard input. Each run gets it in one piece, however it arrived.
var wholeInput []byte

func fillSimulatedStdin() (_ []byte, failure OSError) {
	if wholeInput == nil {
		wholeInput, failure.Err = io.ReadAll(os.Stdin)
	}
	if stdin.unread == nil {
		stdin.unread = wholeInput
	}
	return stdin.unread, failure
}
