package desugar

import (
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

func (b *build) makeStates() {
	start := &machine.State{Name: "Start", Span: b.Func.Span}
	for _, param := range b.Func.Params {
		if param.Type.Drop != nil {
			start.Drops = append(start.Drops, ir.Owned{Local: param, Place: ir.Use(param), Drop: ir.DropCall(ir.Use(param), param.Span)})
		}
	}
	b.States = []*machine.State{start}
	taken, repeats := map[string]bool{}, map[string]int{}
	ir.Walk(b.body, func(s *ir.Stmt) {
		if s.Kind != ir.Await {
			return
		}
		base := "Awaiting" + titleCase(s.Site.Name)
		name := base
		for ; taken[name]; repeats[base]++ {
			name = base + strconv.Itoa(repeats[base]+2)
		}
		taken[name] = true
		b.states[s.Site] = &machine.State{Name: name, Span: s.Site.Span, Site: s.Site, Drops: s.Site.Owns}
		b.States = append(b.States, b.states[s.Site])
	})
	b.States = append(b.States, &machine.State{Name: "Done", Span: b.Func.Span})
	b.findTransitions()
}

func titleCase(snake string) string {
	var title []rune
	for word := range strings.SplitSeq(snake, "_") {
		for i, r := range word {
			if i == 0 {
				r = unicode.ToUpper(r)
			}
			title = append(title, r)
		}
	}
	return string(title)
}

// findTransitions follows control with the set of states that the machine may have come from.
func (b *build) findTransitions() {
	numbers := map[*machine.State]int{}
	for i, state := range b.States {
		numbers[state] = i
	}
	sources := make([]ir.Set, len(b.States))
	var entry ir.Set
	entry.Put(0, true)
	(&ir.Flow{Step: func(s *ir.Stmt, last *ir.Set) {
		switch s.Kind {
		case ir.Await:
			i := numbers[b.states[s.Site]]
			sources[i].Merge(*last)
			*last = ir.Set{}
			last.Put(i, true)
		case ir.Suspend:
			*last = ir.Set{}
		case ir.Return:
			sources[len(sources)-1].Merge(*last)
		default:
		}
	}}).Forward(append(slices.Clip(b.body), &ir.Stmt{Kind: ir.Return}), entry)
	for to, from := range sources {
		for i := range from.All() {
			b.States[i].Next = append(b.States[i].Next, machine.Transition{To: b.States[to], Loop: to <= i})
		}
	}
}

// uses says where in the source each local is used, to explain why a state holds it.
type uses struct {
	of     map[*ir.Local][]use
	awaits map[*ir.AwaitSite]awaitPosition
}

type use struct {
	position int
	span     source.Span
}

type awaitPosition struct {
	position int
	loop     *[2]int // the positions of the outermost loop around it
}

func findUses(body []*ir.Stmt) uses {
	u := uses{map[*ir.Local][]use{}, map[*ir.AwaitSite]awaitPosition{}}
	position := 0
	var walk func(list []*ir.Stmt, loop *[2]int)
	walk = func(list []*ir.Stmt, loop *[2]int) {
		for _, s := range list {
			position++
			inner := loop
			if s.Kind == ir.Loop && loop == nil {
				inner = &[2]int{position}
			}
			if s.Kind == ir.Await {
				u.awaits[s.Site] = awaitPosition{position, loop}
			}
			if s.Span.File != nil {
				s.Uses(func(l *ir.Local) { u.of[l] = append(u.of[l], use{position, s.Span}) })
			}
			for _, nested := range s.Lists() {
				walk(*nested, inner)
			}
			if inner != loop {
				inner[1] = position
			}
		}
	}
	walk(body, nil)
	return u
}

// next returns the first use of l after an await, or after the start if site is nil. For an await in a loop, a use in the next
// iteration comes before a use after the loop.
func (u uses) next(l *ir.Local, site *ir.AwaitSite) source.Span {
	all, at := u.of[l], u.awaits[site]
	from := func(position int) int {
		return sort.Search(len(all), func(i int) bool { return all[i].position >= position })
	}
	i := from(at.position)
	if at.loop != nil && (i == len(all) || all[i].position > at.loop[1]) {
		i = from(at.loop[0])
	}
	if i == len(all) {
		return source.Span{}
	}
	return all[i].span
}
