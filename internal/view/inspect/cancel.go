package inspect

import (
	"fmt"
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// A verdict says whether a future can be dropped at any await and started again without loss.
type verdict string

const (
	safe      verdict = "safe"
	unsafe    verdict = "unsafe"
	undecided verdict = "unknown"
)

var verdictWords = map[verdict]string{
	safe: "cancel safe: no await is known to lose data", unsafe: "not cancel safe", undecided: "as cancel safe as the future that it is given",
}

func cancelSafety(m *machine.Machine, body *analysis.Body) verdict {
	result := safe
	for _, state := range m.Awaits() {
		for _, loss := range body.Losses(state.Site) {
			if loss.Kind == analysis.Unknown {
				result = undecided
			} else if loss.Buffer == nil {
				return unsafe
			}
		}
	}
	return result
}

func losses(body *analysis.Body, state *machine.State) (list []string) {
	for _, loss := range body.Losses(state.Site) {
		text := loss.What()
		if loss.Cause.File != nil {
			text += fmt.Sprintf(" (line %d)", loss.Cause.Line())
		}
		if loss.Buffer == nil && loss.Kind != analysis.Unknown && !slices.Contains(list, text) {
			list = append(list, text)
		}
	}
	return list
}

// drops returns the values whose destructors run if the machine is dropped in a state, in order.
func drops(state *machine.State) []string {
	list := []string{}
	for _, owned := range state.Drops {
		if list = append(list, placeName(owned.Place)); owned.Maybe {
			list[len(list)-1] += " (if still there)"
		}
	}
	return list
}

func placeName(place *ir.Expr) string {
	if place.Op == ir.OpLocal {
		return place.Local.Name
	}
	base := place.Args[0]
	if place.Op != ir.OpField {
		return placeName(base)
	}
	return placeName(base) + "." + base.Type.Variants[place.Variant].Fields[place.Field].Name
}
