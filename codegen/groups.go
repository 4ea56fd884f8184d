package codegen

import (
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/ir"
)

// Go finds a field or a method by trying each in turn, and takes quadratic time over a function with thousands of variables.
// So past maxGroup, the fields of a generated struct go into inner structs, and variables become such fields.
const maxGroup = 100

// A grouping names the fields of a struct that may be very wide.
type grouping struct {
	names  *namespace
	prefix string // of the current group: empty for the first, whose fields are the struct's own
	count  int
}

// claim returns the path of the next field, such as "x" or "group.x".
func (g *grouping) claim(want string, mayStartGroup bool) string {
	if g.count >= maxGroup && mayStartGroup {
		g.prefix, g.count = g.names.claim("group", nil)+".", 0
	}
	g.count++
	return g.prefix + g.names.claim(want, nil)
}

// A member is a field of such a struct.
type member struct {
	path string
	typ  jen.Code
}

// split returns the name of the member's group, with its dot, and its own name.
func (m member) split() (prefix, name string) {
	dot := strings.IndexByte(m.path, '.')
	return m.path[:dot+1], m.path[dot+1:]
}

// gather makes those locals that need a variable into members of the struct in the Go variable holder.
func (b *body) gather(holder string, locals []*ir.Local, taken ...string) (members []member) {
	fields := grouping{names: newNamespace(taken...)}
	for _, l := range locals {
		if b.isVariable(l) {
			m := member{fields.claim(l.Name, true), b.variableType(l, b.home(l))}
			b.variables[l], members = &variable{name: holder + "." + m.path}, append(members, m)
		}
	}
	return members
}

// groupedStruct returns the type that has some members, in the order in which they were claimed.
func groupedStruct(members []member) *jen.Statement {
	var fields []jen.Code
	for len(members) > 0 {
		var group []jen.Code
		current, _ := members[0].split()
		for ; len(members) > 0; members = members[1:] {
			prefix, name := members[0].split()
			if prefix != current {
				break
			}
			group = append(group, jen.Id(name).Add(members[0].typ))
		}
		if current != "" {
			group = []jen.Code{jen.Id(strings.TrimSuffix(current, ".")).Struct(group...)}
		}
		fields = append(fields, group...)
	}
	return jen.Struct(fields...)
}
