package startup

import (
	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/internal/park"
)

// Main runs the program's main function and ends the process with the status that it returns.
func Main[M any](run func(M) uint8, main M) {
	park.OnDeadlock, park.OnDumpRequest = reportDeadlock, writeLiveDump
	catchSignals()
	if config.Simulated {
		rt.Sim.Returned(runSimulated(run, main))
		return
	}
	heapTrimmer.init()
	park.OnPark = heapTrimmer.schedule
	defer func() {
		if panicked := rt.Recovered(recover()); panicked != nil {
			if rt.Catch((*rt.Panicked).Discard, panicked) != nil {
				rt.Exit(rt.ExitAbort)
			}
			rt.Exit(rt.ExitPanic)
		}
	}()
	rt.Exit(int32(run(main)))
}

func runSimulated[M any](run func(M) uint8, main M) (status uint8, panicked *rt.Panicked) {
	defer func() {
		if panicked = rt.Recovered(recover()); panicked != nil {
			status = rt.ExitPanic
		}
	}()
	return run(main), nil
}
