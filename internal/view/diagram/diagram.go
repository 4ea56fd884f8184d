// Package diagram draws a machine as a graph, and writes graphs for Graphviz and Mermaid.
//
// A state is a node that lists its fields. A poll that finds the awaited future pending leaves the machine where it is,
// which is an edge from the state to itself. One that finds it ready goes on to the next await, or to Done.
package diagram

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// EdgeKind says why a machine goes from one state to another.
type EdgeKind string

// The kinds of edge.
const (
	FirstPoll EdgeKind = "first"
	Pending   EdgeKind = "pending"
	Ready     EdgeKind = "ready"
	Loop      EdgeKind = "loop"      // ready, and back to an await that is no further on
	Recursion EdgeKind = "recursion" // the state holds, in a box, a machine that leads back to this one
)

// An Edge joins two states, by their positions in the machine.
type Edge struct {
	From  int      `json:"from"`
	To    int      `json:"to"`
	Kind  EdgeKind `json:"kind"`
	Label string   `json:"label"`
}

// Edges returns the edges of a machine's graph.
func Edges(m *machine.Machine) []Edge {
	edges := []Edge{}
	for from, state := range m.States {
		if state.Site != nil {
			edges = append(edges, Edge{from, from, Pending, "Pending"})
		}
		for _, next := range state.Next {
			edge := Edge{from, slices.Index(m.States, next.To), Ready, "Ready"}
			if state == m.Start() {
				edge.Kind, edge.Label = FirstPoll, "first poll"
			} else if next.Loop {
				edge.Kind, edge.Label = Loop, "Ready, loop"
			}
			edges = append(edges, edge)
		}
		for _, field := range state.Fields {
			if callee := recursesInto(m, state, field.Local); callee == m.Func {
				edges = append(edges, Edge{from, 0, Recursion, "recurses in a box"})
			} else if callee != nil {
				edges = append(edges, Edge{from, 0, Recursion, "recurses in a box, through " + callee.Name})
			}
		}
	}
	return edges
}

// recursesInto returns the function whose machine a field keeps in a box because of recursion, or nil.
func recursesInto(m *machine.Machine, state *machine.State, l *ir.Local) *ir.Func {
	boxing := m.Homes[l].Boxing
	if l.Type.Kind != ir.Future || m.Homes[l].Deep || boxing != machine.Recursive && boxing != machine.InRun {
		return nil
	}
	if boxing == machine.InRun && state.Site.Boxed && !awaits(l.Type.Func, m.Func, map[*ir.Func]bool{}) {
		return nil // Box::pin, for some other reason
	}
	return l.Type.Func
}

// awaits reports whether from is target, or awaits it directly or through other machines.
func awaits(from, target *ir.Func, seen map[*ir.Func]bool) bool {
	if from == target || seen[from] {
		return from == target
	}
	seen[from] = true
	return ir.Contains(from.Body, func(s *ir.Stmt) bool { return s.Kind == ir.Poll && awaits(s.Polled(), target, seen) })
}
