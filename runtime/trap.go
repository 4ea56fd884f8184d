package rt

import (
	"os"
	"os/signal"
	"sync"
	"syscall"
)

// A trap catches a signal that would end the program, for as long as the program does not handle it itself.
type trap struct {
	lock     sync.Mutex
	arrivals chan os.Signal
	handlers int
}

// traps is set before main runs, or stays empty.
var traps map[syscall.Signal]*trap

// BeforeInterrupt has finish called before a signal ends the program, with the status that a shell would show.
func BeforeInterrupt(finish func(status int)) {
	traps = map[syscall.Signal]*trap{}
	for _, kind := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(kind) {
			traps[kind] = &trap{arrivals: make(chan os.Signal, 1)}
			signal.Notify(traps[kind].arrivals, kind)
			go traps[kind].dieOf(kind, finish)
		}
	}
}

// dieOf waits for a signal, and lets it have its usual effect after finish.
func (t *trap) dieOf(kind syscall.Signal, finish func(status int)) {
	<-t.arrivals
	status := 128 + int(kind)
	finish(status)
	signal.Reset(kind)
	if self, err := os.FindProcess(os.Getpid()); err != nil || self.Signal(kind) != nil {
		os.Exit(status)
	}
}

// Handling counts the runtimes in which the program handles a signal itself.
func Handling(kind syscall.Signal, change int) {
	t := traps[kind]
	if t == nil {
		return
	}
	t.lock.Lock()
	defer t.lock.Unlock()
	if t.handlers += change; t.handlers == 0 {
		signal.Notify(t.arrivals, kind)
	} else {
		signal.Stop(t.arrivals)
	}
}
