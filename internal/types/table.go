package types

import (
	"encoding/binary"

	"github.com/asyncc/asyncc/internal/scalar"
)

// A Table interns the types of one program.
type Table struct {
	types map[key]*Type
	ids   map[*Type]uint32
}

type key struct {
	kind    Kind
	scalar  scalar.Kind
	length  uint64
	args    string
	adt     *Adt
	fn      *Func
	closure *Closure
	dyn     *Dyn
	param   *Param
}

// NewTable returns an empty table.
func NewTable() *Table { return &Table{types: map[key]*Type{}, ids: map[*Type]uint32{}} }

// Intern returns the one Type that equals t.
func (tab *Table) Intern(t Type) *Type {
	var args []byte
	for _, arg := range t.Args {
		args = binary.LittleEndian.AppendUint32(args, tab.ids[arg])
	}
	k := key{t.Kind, t.Scalar, t.Len, string(args), t.Adt, t.Func, t.Closure, t.Dyn, t.Param}
	if known := tab.types[k]; known != nil {
		return known
	}
	tab.types[k], tab.ids[&t] = &t, uint32(len(tab.ids))
	return &t
}

// Scalar returns a primitive type.
func (tab *Table) Scalar(k scalar.Kind) *Type { return tab.Intern(Type{Kind: KindScalar, Scalar: k}) }

// Of returns a type that its kind and arguments define, such as a tuple or a reference.
func (tab *Table) Of(kind Kind, args ...*Type) *Type { return tab.Intern(Type{Kind: kind, Args: args}) }

// Adt returns adt<args...>.
func (tab *Table) Adt(adt *Adt, args ...*Type) *Type {
	return tab.Intern(Type{Kind: KindAdt, Adt: adt, Args: args})
}
