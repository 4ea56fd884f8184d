// Package profiler writes Go's profiles of a program when it ends.
package profiler

import (
	"fmt"
	"os"
	"runtime"
	"runtime/pprof"
	"sync"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/startup"
)

// exitUnwritable is asyncc's status for a file that cannot be written.
const exitUnwritable = 2

// bytesPerSample is a thirty-second of Go's default, which would see nothing of a short run.
const bytesPerSample = 16 << 10

// Start begins the profiles whose paths are not empty. It creates their files at once, so that no run is in vain.
func Start(cpuPath, memoryPath string) {
	cpu, memory := create(cpuPath), create(memoryPath)
	runtime.MemProfileRate = 0
	startup.ConfigureProcess() // now, so that what it sets aside is not in the profile
	if cpu != nil {
		mustWrite(pprof.StartCPUProfile(cpu))
	}
	if memory != nil {
		runtime.MemProfileRate = bytesPerSample
	}
	finish := sync.OnceFunc(func() {
		if cpu != nil {
			pprof.StopCPUProfile()
			mustWrite(cpu.Close())
		}
		if memory != nil {
			runtime.GC() // The profile is as of the last collection.
			mustWrite(pprof.Lookup("allocs").WriteTo(memory, 0))
			mustWrite(memory.Close())
		}
	})
	rt.AtExit(finish)
	startup.BeforeInterrupt(func(int) { finish() })
}

func create(path string) *os.File {
	if path == "" {
		return nil
	}
	file, err := os.Create(path)
	mustWrite(err)
	return file
}

func mustWrite(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "asyncc: cannot write the profile:", err)
		os.Exit(exitUnwritable)
	}
}
