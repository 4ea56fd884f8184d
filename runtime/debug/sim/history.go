package sim

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	rt "github.com/asyncc/asyncc/runtime"
)

const (
	shownEvents = 20
	// describedSteps is how long a run's polls are described in full. That takes many times as long as a poll, so later
	// ones are described only just before the limit.
	describedSteps = 500_000
)

// A history keeps the last events of a run, in the terms of the source.
type history struct {
	events [shownEvents]event
	count  int
	closed bool // main has panicked, and what follows is only the shutdown
}

type event struct {
	at            int64
	actor, action string
	repeats       int
}

func (h *history) add(e event) {
	switch last := &h.events[(h.count+shownEvents-1)%shownEvents]; {
	case h.closed:
	case last.at == e.at && last.actor == e.actor && last.action == e.action:
		last.repeats++
	default:
		h.events[h.count%shownEvents] = e
		h.count++
	}
}

func (h *history) stalled(from, to int64) {
	h.add(event{at: from, actor: "(all)", action: "stall for " + time.Duration(to-from).String()})
}

func (h *history) preempted(at int64) {
	h.add(event{at: at, actor: rt.CurrentName(), action: "is overtaken by another thread"})
}

func (h *history) polled(w *world, t *rt.Task) {
	e, outcome := event{at: w.now, actor: t.Label()}, t.Outcome()
	switch {
	case outcome != rt.Suspended && t.IsBlockingCall():
		return
	case outcome != rt.Suspended:
		e.action = [...]string{rt.Returned: "finishes", rt.Failed: "panics", rt.Cancelled: "is cancelled"}[outcome]
		if origin := t.Origin(); origin != "" {
			e.action += " (spawned at " + string(origin) + ")"
		}
	case w.steps < describedSteps || request.StepLimit-w.steps < 2*shownEvents:
		e.action = suspension(t.Description(), w.running.interrupted)
	default:
		e.action = "is suspended"
	}
	h.add(e)
	h.closed = h.closed || outcome == rt.Failed && e.actor == "main"
}

// suspension shortens a task's part of a dump to one line: the innermost awaits of the user's, and what they wait for.
func suspension(description string, interrupted bool) string {
	var places, waits []string
	var enclosing []string // by depth, the innermost of the user's awaits
	for line := range strings.Lines(description) {
		text := strings.TrimSpace(line)
		enclosing = enclosing[:min(strings.Index(line, text)/2-1, len(enclosing))]
		place := ""
		if len(enclosing) > 0 {
			place = enclosing[len(enclosing)-1]
		}
		if what, ok := strings.CutPrefix(text, "waits for "); ok {
			if waits = append(waits, what); !slices.Contains(places, place) {
				places = append(places, place)
			}
		} else if isInLibrary(text) {
			enclosing = append(enclosing, place)
		} else {
			enclosing = append(enclosing, text)
		}
	}
	if interrupted {
		return strings.TrimSpace("is made to yield " + strings.Join(places, ", and "))
	}
	return strings.TrimSpace("waits "+strings.Join(places, ", and ")) + " for " + strings.Join(waits, "; ")
}

// isInLibrary reports whether a line of a dump names a file of the built-in library.
func isInLibrary(line string) bool {
	roots := []string{"std", "tokio", "tokio_util", "asyncc"}
	return slices.ContainsFunc(roots, func(root string) bool { return strings.Contains(line, " at "+root+"/") })
}

func (h *history) String() string {
	if h.count == 0 {
		return "\n"
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nlast steps:")
	for i := max(h.count-shownEvents, 0); i < h.count; i++ {
		e := h.events[i%shownEvents]
		if e.repeats > 0 {
			e.action += fmt.Sprintf(" (%d times)", e.repeats+1)
		}
		fmt.Fprintf(table, "\t%v\t%s\t%s\n", time.Duration(e.at), e.actor, e.action)
	}
	must(table.Flush())
	return text.String() + "\n"
}
