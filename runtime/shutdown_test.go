package rt

import "testing"

// Tasks yield, wake one another, spawn and block in place while the workers stop.
func TestShutdownDropsEveryTaskExactlyOnce(t *testing.T) {
	for range 30 {
		r := sharedRuntime(t, 3)
		const busyTasks = 60
		idle, busy, children := make([]*probe, busyTasks), make([]*probe, busyTasks), make([][]*probe, busyTasks)
		for i := range busy {
			idle[i] = spawnProbe(r, neverReady)
			busy[i] = newProbe(func(p *probe, cx *Context) bool {
				switch {
				case i%20 == 0:
					BeginBlockingInPlace("").End()
				case p.polls.Load() < 20:
					children[i] = append(children[i], spawnProbe(r, neverReady))
				}
				idle[i].WakeByRef()
				cx.Yield()
				return false
			})
			busy[i].onDrop = idle[i].WakeByRef
			r.Spawn(&busy[i].Task)
		}
		blockOnFunc(r, func(cx *Context) bool {
			cx.Yield()
			return busy[0].polls.Load() > 0
		})
		r.Shutdown(Never, "")
		for _, probes := range append(children, idle, busy) {
			for _, p := range probes {
				expectEqual(t, "the number of drops", p.futureDrops.Load(), 1)
			}
		}
	}
}
