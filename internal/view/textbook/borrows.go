package textbook

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// borrowsItself reports whether moving the variables of some state could leave a reference behind. An awaited future that
// points into itself does not count, since it is boxed.
func borrowsItself(p *machine.Program, m *machine.Machine) bool {
	for _, state := range m.Awaits() {
		for _, field := range state.Fields {
			if field.BorrowedBy != nil {
				return true
			}
			// The machine does not follow references on the heap, so for those the types must tell.
			mayBorrow := func(other *machine.Field) bool {
				return other != field && mayPointInto(p, other.Local.Type, field.Local.Type, map[*ir.Type]bool{})
			}
			if m.Homes[field.Local].Boxing == machine.Escaping && slices.ContainsFunc(state.Fields, mayBorrow) {
				return true
			}
		}
	}
	return false
}

// mayPointInto reports whether a reference to a target, or to a part that lies within it, can be reached from a holder.
func mayPointInto(p *machine.Program, holder, target *ir.Type, seen map[*ir.Type]bool) bool {
	if holder == nil || seen[holder] {
		return false
	}
	seen[holder] = true
	isPointee := func(part *ir.Type) bool {
		return part == holder.Elem || holder.Elem.Kind == ir.Dyn || part.Kind == ir.Array && holder.Elem.IsUnsized()
	}
	if holder.Kind == ir.Pointer && !holder.Raw && target.Contains(isPointee) {
		return true
	}
	reached := slices.Concat(holder.Parts(), holder.Owns, []*ir.Type{holder.Elem})
	for _, table := range holder.Vtables {
		reached = append(reached, table.Concrete)
	}
	if holder.Kind == ir.Future {
		for _, field := range p.Of[holder.Func].Start().Fields {
			reached = append(reached, field.Local.Type)
		}
	}
	return slices.ContainsFunc(reached, func(t *ir.Type) bool { return mayPointInto(p, t, target, seen) })
}
