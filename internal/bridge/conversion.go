package bridge

import (
	"cmp"
	"errors"
	"fmt"
	"go/types"
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	aw "github.com/asyncc/asyncc/internal/tree/types"
)

// A Direction says whether a value is passed to Go or comes from it.
type Direction bool

// The directions.
const (
	ToGo   Direction = true
	FromGo Direction = false
)

// Kind says how a Conversion converts.
type Kind uint8

// The kinds of conversion. The first three share memory between the program and Go. The others copy.
const (
	Same      Kind = iota // a pointer handle or a borrowed slice of numbers, which needs no change
	Boxed                 // a handle whose Go value is kept behind a pointer
	Asserted              // an interface from Go, which is asserted to hold the Go type of Elem
	Number                // also bool and char
	Text                  // `&str`
	String                // `String`
	Duration              // `Duration`
	Error                 // `go::Error`
	Enum                  // an enum without fields, as its discriminant
	Sequence              // a slice or array, whose elements Elem converts
	Struct                // a struct or tuple, which is converted by Fields
	Reference             // the program's reference or Box, whose target Elem converts
	Pointer               // Go's pointer, whose target Elem converts
	Option                // None is nil, and Elem converts the value in Some
	Dynamic               // an interface for Go, which holds the result of Elem
)

// A Conversion says how a value of the program becomes a Go value, or the reverse.
type Conversion struct {
	Kind      Kind
	Direction Direction
	Own       *ir.Type
	Go        types.Type
	Elem      *Conversion
	Fields    []Field // one for each field of Own
}

// namesGoType reports whether the converting code has to write the name of the Go type.
func (c *Conversion) namesGoType() bool {
	//exhaustive:enforce
	switch c.Kind {
	case Duration, Enum, Sequence, Struct, Reference, Pointer, Option, Dynamic:
		return true
	case Number, Text, String:
		return c.Direction == ToGo
	case Same, Boxed, Asserted, Error:
	}
	return false
}

// A Field names the Go field that matches a field of the program's struct, and says how to convert it.
type Field struct {
	Name string
	*Conversion
}

type conversionKey struct {
	own  *ir.Type
	inGo string
	way  Direction
}

// errDiffer means that two types do not match, and that there is no more specific reason to give.
var errDiffer = errors.New("the types differ")

var errorType = types.Universe.Lookup("error").Type()

// convert returns the conversion between two types, or says why they do not match.
func (b *binder) convert(own *ir.Type, inGo types.Type, way Direction) (*Conversion, error) {
	key := conversionKey{own, types.TypeString(inGo, nil), way}
	if known := b.conversions[key]; known != nil {
		return known, nil
	}
	// The entry is stored before it is filled in, so that a recursive type can refer to it.
	c := &Conversion{Direction: way, Own: own, Go: inGo}
	b.conversions[key] = c
	err := b.fill(c)
	if err == nil && c.namesGoType() {
		err = b.mention(inGo)
	}
	if err != nil {
		delete(b.conversions, key)
	}
	return c, err
}

// within is convert for an element or field of c. A mismatch is reported with the name of that part.
func (b *binder) within(c *Conversion, part string, own *ir.Type, inGo types.Type) (*Conversion, error) {
	inner, err := b.convert(own, inGo, c.Direction)
	if errors.Is(err, errDiffer) {
		err = fmt.Errorf("%s is `%s` here and `%s` in Go", part, own, b.typeName(inGo))
	}
	return inner, err
}

func (b *binder) fill(c *Conversion) (err error) {
	own, source := c.Own, c.Own.Source
	pointer, isPointer := c.Go.Underlying().(*types.Pointer)
	switch {
	case c.Go.Underlying() == types.Typ[types.Invalid]:
		return errors.New("the Go type has a fault of its own")
	case is128(own):
		return no128(own)
	case isHandle(own):
		return b.handle(c)
	case source.Is(aw.RoleGoError):
		c.Kind = Error
		return check(c.Direction == ToGo && types.AssignableTo(errorType, c.Go) || c.Direction == FromGo && types.Identical(errorType, c.Go))
	case source.Kind == aw.KindRefMut && !isHandle(own.Elem):
		return errors.New("`&mut` can only be the type of a whole parameter")
	case own.Unwrapped().Kind == ir.Pointer && (source.IsRef() || own.IsBox) && !own.Unwrapped().Elem.IsUnsized():
		c.Kind = Reference
		c.Elem, err = b.convert(own.Unwrapped().Elem, c.Go, c.Direction)
		return err
	case source.Is(aw.RoleOption):
		return b.option(c)
	case types.IsInterface(c.Go):
		return b.dynamic(c)
	case isPointer:
		c.Kind = Pointer
		c.Elem, err = b.convert(own, pointer.Elem(), c.Direction)
		return err
	}
	return b.data(c)
}

func check(ok bool) error {
	if !ok {
		return errDiffer
	}
	return nil
}

func isAny(t types.Type) bool {
	inner, ok := t.Underlying().(*types.Interface)
	return ok && inner.Empty()
}

func (b *binder) handle(c *Conversion) (err error) {
	declared, stored := b.handles[c.Own.Source.Adt], b.Handles[c.Own.Source.Adt]
	if declared == nil {
		return errReported
	}
	fits := func(t types.Type) bool {
		return c.Direction == ToGo && types.AssignableTo(t, c.Go) || c.Direction == FromGo && types.AssignableTo(c.Go, t)
	}
	switch {
	case declared != stored && fits(declared):
		c.Kind = Boxed
	case fits(stored) && (c.Direction == ToGo || declared == stored || !types.IsInterface(declared)):
		c.Kind = Same
	case c.Direction == FromGo && types.IsInterface(c.Go) && types.AssignableTo(declared, c.Go):
		c.Kind = Asserted
		c.Elem, err = b.convert(c.Own, declared, FromGo)
	default:
		return fmt.Errorf("`%s` stands for `%s`", c.Own, b.typeName(declared))
	}
	return err
}

// dynamic pairs a type with a Go interface. The interface holds the value as its default Go type.
func (b *binder) dynamic(c *Conversion) error {
	defaultType, err := b.defaultType(c.Own)
	if err != nil {
		return err
	}
	if !isAny(c.Go) && !types.AssignableTo(defaultType, c.Go) {
		return errDiffer
	}
	if c.Kind = Dynamic; c.Direction == FromGo {
		c.Kind = Asserted
	}
	c.Elem, err = b.convert(c.Own, defaultType, c.Direction)
	return cmp.Or(err, b.mention(defaultType))
}

func (b *binder) option(c *Conversion) (err error) {
	held := c.Own.Parts()[0]
	switch c.Kind = Option; inGo := c.Go.Underlying().(type) {
	case *types.Pointer:
		if held.Source.Is(aw.RoleOption) || held.Source.Is(aw.RoleGoError) { // A nil inner value must differ from the outer None.
			c.Elem = &Conversion{Kind: Pointer, Direction: c.Direction, Own: held, Go: c.Go}
			c.Elem.Elem, err = b.convert(held, inGo.Elem(), c.Direction)
			return err
		}
	case *types.Interface, *types.Slice, *types.Map, *types.Chan, *types.Signature:
	default:
		return fmt.Errorf("`None` needs a Go type that can be nil, and `%s` cannot", b.typeName(c.Go))
	}
	c.Elem, err = b.convert(held, c.Go, c.Direction)
	return err
}

// data pairs the types that are copied by value: numbers, text, durations, sequences, enums and structs.
func (b *binder) data(c *Conversion) (err error) {
	own, source := c.Own, c.Own.Source
	basic, isBasic := c.Go.Underlying().(*types.Basic)
	switch stored := own.Unwrapped(); {
	case own.Kind == ir.Scalar:
		c.Kind = Number
		return check(isBasic && isSameNumber(own.Scalar, basic.Kind()))
	case source.Is(aw.RoleString):
		c.Kind = String
		return check(isBasic && basic.Kind() == types.String)
	case (source.IsRef() || own.IsBox) && stored.Kind == ir.Pointer && stored.Elem.Kind == ir.Str:
		c.Kind = Text
		return check(isBasic && basic.Kind() == types.String)
	case source.Is(aw.RoleDuration):
		c.Kind = Duration
		return check(types.TypeString(types.Unalias(c.Go), nil) == "time.Duration")
	case elementOf(own) != nil:
		return b.sequence(c)
	}
	if err := checkPlain(own); err != nil {
		return err
	}
	if own.Kind == ir.Enum {
		c.Kind = Enum
		return check(isBasic && basic.Info()&types.IsInteger != 0)
	}
	return b.fields(c)
}

// goNumbers lists the Go types that hold the same values as each scalar, with the default first.
var goNumbers = [scalar.NumKinds][]types.BasicKind{
	scalar.Bool: {types.Bool}, scalar.Char: {types.Rune}, scalar.F32: {types.Float32}, scalar.F64: {types.Float64},
	scalar.I8: {types.Int8}, scalar.I16: {types.Int16}, scalar.I32: {types.Int32},
	scalar.U8: {types.Uint8}, scalar.U16: {types.Uint16}, scalar.U32: {types.Uint32},
	scalar.I64: {types.Int64, types.Int}, scalar.Isize: {types.Int, types.Int64},
	scalar.U64: {types.Uint64, types.Uint, types.Uintptr}, scalar.Usize: {types.Uint, types.Uint64, types.Uintptr},
}

func is128(t *ir.Type) bool { return t.Kind == ir.Scalar && t.Scalar.Is128() }

func no128(t *ir.Type) error {
	return fmt.Errorf("`%s` cannot cross to or from Go, which has no 128-bit integers; pass two `u64`s or a string", t)
}

func isSameNumber(own scalar.Kind, inGo types.BasicKind) bool {
	return slices.Contains(goNumbers[own], inGo)
}

// elementOf returns what an array, a Vec or a pointer to a slice holds, or else nil.
func elementOf(t *ir.Type) *ir.Type {
	if t.Kind == ir.Array {
		return t.Elem
	}
	points := t.Source.IsRef() || t.IsBox || t.Source.Is(aw.RoleVec)
	if stored := t.Unwrapped(); points && stored.Kind == ir.Pointer && stored.Elem.Kind == ir.Slice {
		return stored.Elem.Elem
	}
	return nil
}

func (b *binder) sequence(c *Conversion) (err error) {
	c.Kind = Sequence
	if array, ok := c.Go.Underlying().(*types.Array); ok && c.Own.Kind == ir.Array && array.Len() == c.Own.Len {
		c.Elem, err = b.within(c, "an element", c.Own.Elem, array.Elem())
	} else if slice, ok := c.Go.Underlying().(*types.Slice); ok && c.Own.Kind != ir.Array {
		c.Elem, err = b.within(c, "an element", elementOf(c.Own), slice.Elem())
	} else {
		err = errDiffer
	}
	return err
}

// checkPlain accepts tuples, and the user's structs and fieldless enums if they have no destructor. It refuses other types.
func checkPlain(t *ir.Type) error {
	switch source := t.Source; {
	case source.Kind == aw.KindTuple:
		return nil
	case source.Kind != aw.KindAdt || source.Adt.Span.InLibrary() || t.IsUnsized():
		return fmt.Errorf("`%s` cannot cross to or from Go", t)
	case t.Destructor:
		return fmt.Errorf("`%s` has a destructor, so Go cannot have a copy of it", t)
	case t.Kind == ir.Enum && (len(t.Parts()) > 0 || len(t.Variants) == 0):
		return fmt.Errorf("Go has nothing like `%s`: only an enum of variants without fields can cross", t) //nolint:staticcheck // Go is a name.
	}
	return nil
}

// fields pairs the fields of two structs. Named fields match by name, and Go may have extra ones. Tuple fields match by position.
func (b *binder) fields(c *Conversion) error {
	c.Kind = Struct
	inGo, ok := c.Go.Underlying().(*types.Struct)
	if !ok {
		return errDiffer
	}
	visible := slices.DeleteFunc(slices.Collect(inGo.Fields()), func(field *types.Var) bool { return !b.sees(field) })
	own := c.Own.Fields()
	named, _ := c.Go.(*types.Named)
	byPosition := len(own) == 0 || own[0].Name == "0" || b.Mirrors[named] != nil && b.Mirrors[named].Own == c.Own
	if byPosition && len(own) != len(visible) {
		return fmt.Errorf("`%s` has %s, and `%s` has %d", c.Own, count(len(own), "field"), b.typeName(c.Go), len(visible))
	}
	for i, field := range own {
		if !byPosition {
			if i = slices.IndexFunc(visible, func(other *types.Var) bool { return sameName(field.Name, other.Name()) }); i < 0 {
				return fmt.Errorf("`%s` has no exported field like `%s`", b.typeName(c.Go), field.Name)
			}
		}
		inner, err := b.within(c, "the field `"+field.Name+"`", field.Type, visible[i].Type())
		if err != nil {
			return err
		}
		c.Fields = append(c.Fields, Field{visible[i].Name(), inner})
	}
	return nil
}

// lendsNumbers reports whether Go can use a borrowed slice without a copy. That excludes `char`, since Go could store an invalid one.
func lendsNumbers(own *ir.Type, inGo types.Type) bool {
	elem := elementOf(own)
	return own.Kind == ir.Pointer && elem != nil && elem.Kind == ir.Scalar && elem.Scalar != scalar.Char && !is128(elem) &&
		types.Identical(inGo.Underlying(), types.NewSlice(types.Typ[goNumbers[elem.Scalar][0]]))
}

func count(n int, noun string) string {
	switch n {
	case 0:
		return "no " + noun + "s"
	case 1:
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
