package rt

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/runtime/atomics"
)

func TestIDsGoOnWhereThirtyTwoBitsEnd(t *testing.T) {
	defer atomics.Swap64(&lastTaskNumber, atomics.Load64(&lastTaskNumber))
	r := pausedRuntime(t)
	var ids, seen, dropped []uint64
	for _, last := range []uint64{0, 1<<31 - 2, 1<<32 - 2} {
		atomics.Swap64(&lastTaskNumber, last)
		for range 3 {
			p := spawnProbe(r, func(*probe, *Context) bool {
				if id, inTask := CurrentTaskID(); inTask {
					seen = append(seen, id)
				}
				return false
			})
			p.onDrop = func() { dropped = append(dropped, p.ID()) }
			ids = append(ids, p.ID())
		}
	}
	settle(r)
	dump := DumpTasks(false)
	r.Shutdown(Never, "")

	for i, id := range ids {
		expectEqual(t, "that an id is above the one before", i == 0 || id > ids[i-1], true)
		heading := "task " + strconv.FormatUint(id, 10) + ", spawned at probe.aw:1:1\n"
		expectEqual(t, "the count of "+heading, strings.Count(dump, heading), 1)
	}
	if !slices.Equal(seen, ids) || !slices.Equal(dropped, ids) {
		t.Errorf("the tasks %v saw the ids %v, and were dropped in the order %v", ids, seen, dropped)
	}
}
