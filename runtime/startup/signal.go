package startup

import (
	"os"
	"os/signal"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
)

// interrupts are the signals that end a Go program as they end any other, so they are caught only to save results first.
var interrupts = []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP}

var (
	receivedSignals = make(chan os.Signal, len(interrupts)+len(fatalSignals))
	handledSignals  sync.Map // the set of those that the program handles itself
	beforeInterrupt atomic.Pointer[func(status int)]
)

// catchSignals gives signals the effect that they have on a Rust program. Go would print its stacks for some, ignore
// others, and die of SIGPIPE where Rust gets an error from the write.
var catchSignals = sync.OnceFunc(func() {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	signal.Notify(receivedSignals, fatalSignals...)
	go func() {
		for kind := range receivedSignals {
			if _, handled := handledSignals.Load(kind); handled {
				continue
			}
			if kind == syscall.SIGQUIT && configured.Load() {
				dumpOnSignal()
			} else {
				exitBySignal(kind.(syscall.Signal))
			}
		}
	}()
})

// BeforeInterrupt has finish called before a signal ends the program, with the status that a shell would show.
func BeforeInterrupt(finish func(status int)) {
	beforeInterrupt.Store(&finish)
	for _, kind := range interrupts {
		if !signal.Ignored(kind) {
			signal.Notify(receivedSignals, kind)
		}
	}
}

// HandleSignal notes that the program handles a signal itself from now on.
func HandleSignal(kind syscall.Signal) { handledSignals.Store(kind, true) }

// exitBySignal ends the program by the signal itself where Go allows that, and otherwise with the status that a shell would show.
func exitBySignal(kind syscall.Signal) {
	status := 128 + int(kind)
	if finish := beforeInterrupt.Load(); finish != nil {
		(*finish)(status)
	}
	if slices.Contains(interrupts, os.Signal(kind)) {
		signal.Reset(kind)
		if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(kind) == nil {
			return
		}
	}
	os.Exit(status)
}
