package std

import (
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// ExitAt is the program's own call of Exit, which in a generated package can only panic.
func ExitAt(status int32, at rt.Site) {
	if config.Hosted {
		rt.Panic("`process::exit("+strconv.Itoa(int(status))+")` cannot end the Go program that this code is part of", at)
	}
	rt.Exit(status)
}

// BlackBox makes the optimiser assume that a value is read and changed.
//
//go:noinline
func BlackBox[T any](*T) {}

// Arguments returns the program's name and arguments.
func Arguments() []string { return os.Args }

// What a simulated program learns of its machine, which must be the same wherever a seed is replayed.
const (
	simulatedCores = 4
	simulatedEpoch = 1_767_225_600_000_000_000 // the start of 2026, in Unix nanoseconds
)

// UnixNanos returns the time of day.
func UnixNanos() int64 {
	if config.Simulated {
		return simulatedEpoch + rt.Sim.Now()
	}
	return time.Now().UnixNano()
}

// SleepThread blocks the calling thread for some nanoseconds.
func SleepThread(nanos int64) {
	if config.Simulated {
		rt.Sim.Sleep(nanos)
	} else {
		time.Sleep(time.Duration(nanos))
	}
}

// YieldThread lets other threads run.
func YieldThread() {
	if config.Simulated {
		rt.Sim.Yield()
	} else {
		runtime.Gosched()
	}
}

// Cores returns how many threads can run at once.
func Cores() uint {
	if config.Simulated {
		return simulatedCores
	}
	return uint(runtime.GOMAXPROCS(0))
}

// DefaultWorkers returns the number of workers for a program that names none.
func DefaultWorkers(at rt.Site) uint {
	const variable = "TOKIO_WORKER_THREADS"
	setting, isSet := os.LookupEnv(variable)
	if !isSet || config.Simulated {
		return Cores()
	}
	count, err := strconv.ParseUint(strings.TrimPrefix(setting, "+"), 10, 32)
	if err != nil {
		rt.Panic(`"`+variable+`" must be usize, value: `+setting, at)
	}
	if count == 0 {
		rt.Panic(`"`+variable+`" cannot be set to 0`, at)
	}
	return uint(count)
}
