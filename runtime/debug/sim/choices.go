package sim

import (
	"math/rand/v2"

	"github.com/asyncc/asyncc/runtime/std"
)

// A chance is a probability, in parts of certain.
type chance uint32

const certain chance = 1 << 12

// choices is what a seed decides. The zero value, for a run without one, always takes the usual course.
//
// A seed first draws how often each kind of disturbance happens, and may leave it out. Some bugs need a run that is calm
// but for one event, and others one in which a task hardly gets a turn; no single setting finds both.
type choices struct {
	random *rand.Rand

	yields     chance // at an operation on a channel, a lock, a timer or a stream
	stalls     chance // at a step
	switches   chance // of thread, likewise
	shortfalls chance // at a read or a write

	// Each task and thread has one of these chances of being put off when its turn comes.
	reluctances []chance
	salt        uint64
	refusals    chance // in a row

	deadlines   [12]int64 // a sample of those that are waited for
	aftershocks int       // left since the last stall
}

var temperaments = [][]chance{
	{certain / 16},
	{certain / 2},
	{0, certain / 2, certain * 15 / 16},
	{0, certain * 63 / 64},
}

const (
	// maxRefusals bounds the search for a task to run when all are reluctant.
	maxRefusals = 16
	// aftershocks is how many operations after a stall are likely to yield. A timeout polls its future first, so the
	// stall alone would seldom let it win.
	aftershocks = 3
)

func newChoices(seed uint64) choices {
	// PCG takes some draws to forget a small seed.
	random := rand.New(rand.NewPCG(std.HashWord(1, seed), std.HashWord(2, seed)))
	draw := func(chances ...chance) chance { return chances[random.IntN(len(chances))] }
	return choices{
		random:      random,
		yields:      draw(0, certain/64, certain/8, certain/3, certain/2),
		stalls:      draw(0, 0, certain/1024, certain/64, certain/8, certain/3),
		switches:    draw(certain/64, certain/8, certain/2),
		shortfalls:  draw(0, certain/16, certain/2),
		reluctances: temperaments[random.IntN(len(temperaments))],
		salt:        random.Uint64(),
	}
}

func (c *choices) happens(p chance) bool { return p > 0 && chance(c.random.Uint64())%certain < p }

func (c *choices) interrupts() bool {
	if c.aftershocks > 0 {
		c.aftershocks--
		return c.happens(certain * 3 / 4)
	}
	return c.happens(c.yields)
}

// reluctance returns the chance that a task or a thread is put off.
func (c *choices) reluctance(number uint64) chance {
	return c.reluctances[std.HashWord(c.salt, number)>>32%uint64(len(c.reluctances))]
}

// putsOff reports whether a ready task should let the others go first.
func (c *choices) putsOff(task uint64) bool {
	if c.random != nil && c.happens(c.reluctance(task)*(maxRefusals-c.refusals)/maxRefusals) {
		c.refusals++
		return true
	}
	c.refusals = 0
	return false
}

func (c *choices) pickThread(ready []*fiber) (index int) {
	if c.random == nil || len(ready) == 1 {
		return 0
	}
	for range maxRefusals {
		if index = c.random.IntN(len(ready)); !c.happens(c.reluctance(uint64(^ready[index].number))) {
			break
		}
	}
	return index
}

func (c *choices) noteDeadline(now, deadline int64) {
	for i, noted := range c.deadlines {
		if noted <= now || noted == deadline {
			c.deadlines[i] = deadline
			return
		}
	}
	c.deadlines[c.random.IntN(len(c.deadlines))] = deadline
}

// pickDeadline returns one that is to come within reach, or else now.
func (c *choices) pickDeadline(now, reach int64) int64 {
	picked, seen := now, 0
	for _, deadline := range c.deadlines {
		if deadline > now && deadline-now <= reach {
			if seen++; c.random.IntN(seen) == 0 {
				picked = deadline
			}
		}
	}
	return picked
}
