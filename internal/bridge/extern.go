package bridge

import (
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	aw "github.com/asyncc/asyncc/internal/tree/types"
)

// Access is what an extern function does with the thing that it names.
type Access uint8

// The accesses.
const (
	Call    Access = iota // calls a function or method, or a variable or field that holds a function
	Read                  // reads a variable, constant or field
	Write                 // assigns to a variable or field
	Convert               // converts its argument to a type
	Zero                  // returns the zero value of a type
	New                   // allocates a zero value for a handle, which may hold a lock and so must not be copied
)

// An Extern describes the Go code that one of the user's extern functions stands for.
type Extern struct {
	ir.Boundary
	Title    string // its name in Go's notation, such as `(*os.File).Close`
	Access   Access
	Object   types.Object
	Constant types.Type  // the type to give Object, if that is an untyped constant
	Receiver *Conversion // converts the first parameter, if Object is a method or field of it
	Context  bool        // the call starts with a context, which the program does not pass
	Args     []Arg       // convert the other parameters
	Spread   bool        // the last argument is a slice, which is passed with `...`

	// Go's results are the Values, then a bool if Optional, and then an error if there is a Failure.
	Values   []*Conversion
	Optional bool
	Failure  *Conversion // converts the error to a `go::Error`, or its message to a `String`
}

// An Arg is how an argument gets to Go.
type Arg struct {
	*Conversion
	// Back is set for a `&mut` argument of which Go gets a copy. After the call, it converts Go's slice, or the target of Go's
	// pointer, back into the borrowed value.
	Back *Conversion
}

// A matcher compares one declaration with Go's.
type matcher struct {
	*binder
	*Extern
	signature *types.Signature
	faults    []*diag.Diagnostic
}

func (b *binder) bindExtern(declared ir.Boundary) {
	m := &matcher{binder: b, Extern: &Extern{Boundary: declared}}
	var at syntax.Node = declared.Syntax.Name
	if attr := declared.Syntax.Attrs.Find("go"); attr != nil {
		at = attr
	}
	if name := parseName(declared.Func.Foreign.Go); name.member {
		m.Object = m.member(name.name, at)
	} else if m.Object = b.lookup(name, at); m.Object != nil {
		m.Title = b.objectName(m.Object)
	}
	if m.Object == nil || !m.findSignature(at) {
		return
	}
	m.matchParams()
	m.matchResults()
	for _, d := range m.faults {
		d.Note(syntax.At{}.Span(), "in Go: %s", m.declaration())
		if written, ok := m.suggestion(); ok {
			d.Hint("this would match: `%s`", written)
		}
	}
	b.Externs[declared.Func] = m.Extern
}

// member finds a method or field of the first parameter.
func (m *matcher) member(name string, at syntax.Node) types.Object {
	if len(m.Params) == 0 {
		m.diags.Errorf(m.Syntax.Name.Span(), codeMismatch, "`%s` has no parameter for `.%s` to be a member of", m.Syntax.Name.Name, name).
			Hint("the first parameter is the receiver")
		return nil
	}
	owner, err := m.defaultType(m.Params[0])
	receiver := owner
	if err == nil {
		// A method must act on the value that the handle points to, and not on a copy of it.
		if _, isPointer := owner.Underlying().(*types.Pointer); isHandle(referent(m.Params[0])) && !isPointer && !types.IsInterface(owner) {
			receiver = types.NewPointer(owner)
		}
		m.Receiver, err = m.convert(m.Params[0], receiver, ToGo)
	}
	if err != nil {
		if !errors.Is(err, errReported) {
			m.diags.Errorf(m.Syntax.Params[0].Type.Span(), codeMismatch, "`%s` cannot be a receiver in Go", m.Params[0]).Labelled("%v", err)
		}
		return nil
	}
	if found, _, _ := types.LookupFieldOrMethod(receiver, false, m.Package, name); found != nil {
		m.Title = "(" + m.typeName(owner) + ")." + name
		return found
	}
	d := m.diags.Errorf(at.Span(), codeUnresolved, "the Go type `%s` has no method or field `%s`", m.typeName(owner), name)
	suggestName(d, name, m.members(receiver))
	return nil
}

func referent(t *ir.Type) *ir.Type {
	for t.Kind == ir.Pointer {
		t = t.Elem
	}
	return t
}

func (b *binder) members(t types.Type) []string {
	var all []types.Object
	for method := range types.NewMethodSet(t).Methods() {
		all = append(all, method.Obj())
	}
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if fields, ok := t.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			all = append(all, field)
		}
	}
	return mapped(slices.DeleteFunc(all, func(member types.Object) bool { return !b.sees(member) }), types.Object.Name)
}

// passed returns the index of the first parameter that is not the receiver.
func (m *matcher) passed() int {
	if m.Receiver != nil {
		return 1
	}
	return 0
}

// findSignature decides the kind of access and its signature. For example, reading a variable of type T is `func() T`.
func (m *matcher) findSignature(at syntax.Node) bool {
	t, takesValue := m.Object.Type(), len(m.Params) > m.passed()
	_, isType := m.Object.(*types.TypeName)
	_, isVariable := m.Object.(*types.Var)
	if constant, ok := m.Object.(*types.Const); ok {
		t = m.constantType(constant)
	}
	function, isFunction := t.Underlying().(*types.Signature)
	generic, _ := t.(interface{ TypeParams() *types.TypeParamList })
	var params, results *types.Tuple
	switch value := types.NewTuple(types.NewParam(token.NoPos, nil, "value", t)); {
	case generic != nil && generic.TypeParams().Len() > 0 && !isInstance(t):
		m.diags.Errorf(at.Span(), codeMismatch, "`%s` is generic in Go", m.Title).
			Hint("call it from a function with concrete types, in a Go file beside the program")
		return false
	case isType && takesValue:
		m.Access, params, results = Convert, value, value
	case isType && isHandle(m.Output) && !types.IsInterface(t) && m.converts(m.Output, types.NewPointer(t), FromGo):
		m.Access, results = New, types.NewTuple(types.NewParam(token.NoPos, nil, "", types.NewPointer(t)))
	case isType:
		m.Access, results = Zero, value
	case isFunction:
		m.signature = function
		return true
	case isVariable && takesValue:
		m.Access, params = Write, value
	default:
		m.Access, results = Read, value
	}
	m.signature = types.NewSignatureType(nil, nil, nil, params, results, false)
	return true
}

// constantType returns the type of a constant. An untyped one gets the declared result type, if its value fits that.
func (m *matcher) constantType(constant *types.Const) types.Type {
	if basic, ok := constant.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 && m.Output.Kind == ir.Scalar {
		wanted, _ := m.defaultType(m.Output)
		probe := types.NewPackage("", "")
		probe.Scope().Insert(types.NewConst(token.NoPos, probe, "c", basic, constant.Val()))
		if _, err := types.Eval(token.NewFileSet(), probe, token.NoPos, wanted.String()+"(c)"); err == nil {
			m.Constant = wanted
			return wanted
		}
	}
	return types.Default(constant.Type())
}

// declaration formats Go's declaration for a diagnostic.
func (m *matcher) declaration() string {
	if m.Access == Call {
		return "func " + m.Title + m.typeName(m.signature)[len("func"):]
	}
	if m.Access >= Convert {
		return "type " + m.Title + " " + m.typeName(m.Object.Type().Underlying())
	}
	return m.Title + " " + m.typeName(m.Object.Type())
}

// mismatch reports a fault at a part of the declaration. The cause is the error from convert, or nil.
func (m *matcher) mismatch(at syntax.Node, cause error, format string, args ...any) {
	if errors.Is(cause, errReported) {
		return
	}
	d := m.diags.Errorf(at.Span(), codeMismatch, format, args...)
	if m.faults = append(m.faults, d); cause != nil && !errors.Is(cause, errDiffer) {
		d.Labelled("%v", cause)
	}
}

// wanted returns the Go parameters that the program must pass, of which the last may be variadic.
func (m *matcher) wanted() []*types.Var {
	all := slices.Collect(m.signature.Params().Variables())
	if m.Context {
		return all[1:]
	}
	return all
}

func (m *matcher) matchParams() {
	first := m.passed()
	own := m.Params[first:]
	if inGo := m.wanted(); m.Access == Call && len(inGo) > 0 && types.TypeString(types.Unalias(inGo[0].Type()), nil) == "context.Context" {
		m.Context = len(own) == 0 || !isHandle(referent(own[0])) || !m.converts(own[0], inGo[0].Type(), ToGo)
	}
	inGo, variadic := m.wanted(), m.signature.Variadic()
	fixed, atLeast := len(inGo), ""
	if variadic {
		fixed, atLeast = fixed-1, "at least "
	}
	if len(own) < fixed || len(own) > fixed && !variadic {
		besides := ""
		if m.Receiver != nil {
			besides = " after its receiver"
		}
		m.mismatch(m.Syntax.Name, nil, "`%s` has %s%s, but `%s` takes %s%d", m.Syntax.Name.Name, count(len(own), "parameter"), besides,
			m.Title, atLeast, fixed)
		return
	}
	for i, t := range own {
		target := inGo[min(i, len(inGo)-1)].Type()
		if i >= fixed {
			if m.Spread = len(own) == len(inGo) && elementOf(t) != nil && m.converts(t, target, ToGo); !m.Spread {
				target = target.(*types.Slice).Elem()
			}
		}
		arg, err := m.argument(t, target)
		if written := m.Syntax.Params[first+i]; err != nil {
			m.mismatch(written.Type, err, "the parameter `%s` is `%s`, but `%s` takes `%s`", ParamName(written), t, m.Title, m.typeName(target))
		}
		m.Args = append(m.Args, arg)
	}
}

func (m *matcher) converts(own *ir.Type, inGo types.Type, way Direction) bool {
	_, err := m.convert(own, inGo, way)
	return err == nil
}

func (m *matcher) argument(own *ir.Type, inGo types.Type) (arg Arg, err error) {
	if own.Source.Kind != aw.KindRefMut || isHandle(own.Elem) {
		if own.Source.Kind == aw.KindRefMut && isAny(inGo) {
			if declared := m.handles[own.Elem.Source.Adt]; declared != nil && !types.IsInterface(declared) {
				inGo = m.Handles[own.Elem.Source.Adt] // Go must change the value itself, and not a copy.
			}
		}
		arg.Conversion, err = m.convert(own, inGo, ToGo)
		return arg, err
	}
	if isAny(inGo) {
		if inGo, err = m.defaultType(own); err != nil {
			return arg, err
		} else if !own.Elem.IsUnsized() {
			inGo = types.NewPointer(inGo)
		}
	}
	arg.Conversion = &Conversion{Direction: ToGo, Own: own, Go: inGo}
	_, isPointer := inGo.Underlying().(*types.Pointer)
	switch {
	case lendsNumbers(own, inGo) && !m.Syntax.Async:
		return arg, nil
	case own.Elem.Kind == ir.Slice:
		arg.Back = &Conversion{Direction: FromGo, Own: own, Go: inGo}
		return arg, cmp.Or(m.sequence(arg.Conversion), m.sequence(arg.Back), m.mention(inGo))
	case !isPointer || own.Elem.IsUnsized():
		return arg, errors.New("through `&mut`, Go can change only what it takes by pointer, or the elements of a `&mut [T]`")
	}
	// Go's pointer matches the `&mut` itself. It is never nil, even if the borrowed value is an Option.
	target := inGo.Underlying().(*types.Pointer).Elem()
	there := &Conversion{Kind: Pointer, Direction: ToGo, Own: own.Elem, Go: inGo}
	back := &Conversion{Kind: Pointer, Direction: FromGo, Own: own.Elem, Go: inGo}
	arg.Kind, arg.Elem, arg.Back = Reference, there, back
	if there.Elem, err = m.convert(own.Elem, target, ToGo); err == nil {
		back.Elem, err = m.convert(own.Elem, target, FromGo)
	}
	return arg, cmp.Or(err, m.mention(inGo))
}

func (m *matcher) results() []types.Type {
	return mapped(slices.Collect(m.signature.Results().Variables()), (*types.Var).Type)
}

func endsWith(list []types.Type, last types.Type) bool {
	return len(list) > 0 && types.Identical(list[len(list)-1], last)
}

func (m *matcher) matchResults() {
	own, inGo := m.Output, m.results()
	fail := func(cause error) {
		var at syntax.Node = m.Syntax.Name
		declared, given := "nothing", "nothing"
		if m.Syntax.Result != nil {
			at, declared = m.Syntax.Result, "`"+m.Output.String()+"`"
		}
		if all := mapped(m.results(), m.typeName); len(all) == 1 {
			given = "`" + all[0] + "`"
		} else if len(all) > 1 {
			given = "`(" + strings.Join(all, ", ") + ")`"
		}
		m.mismatch(at, cause, "`%s` returns %s, but `%s` gives %s", m.Syntax.Name.Name, declared, m.Title, given)
	}
	if own.Source.Is(aw.RoleResult) {
		value, failure := own.Variants[0].Fields[0].Type, own.Variants[1].Fields[0].Type
		switch {
		case !endsWith(inGo, errorType):
			fail(errors.New("a `Result` needs an `error` as the last result"))
			return
		case failure.Source.Is(aw.RoleString):
			m.Failure, _ = m.convert(failure, types.Typ[types.String], FromGo)
		case failure.Source.Is(aw.RoleGoError):
			m.Failure, _ = m.convert(failure, errorType, FromGo)
		default:
			fail(errors.New("the error must be `go::Error` or `String`"))
		}
		own, inGo = value, inGo[:len(inGo)-1]
	}
	if m.Optional = own.Source.Is(aw.RoleOption) && len(inGo) > 1 && endsWith(inGo, types.Typ[types.Bool]); m.Optional {
		own, inGo = own.Parts()[0], inGo[:len(inGo)-1]
	}
	values := []*ir.Type{own}
	if len(inGo) != 1 && (own.Source.Kind == aw.KindTuple || own.Source.Kind == aw.KindNever) {
		values = own.Parts()
	}
	if len(values) != len(inGo) {
		fail(nil)
		return
	}
	for i, t := range values {
		c, err := m.convert(t, inGo[i], FromGo)
		if errors.Is(err, errDiffer) && t != m.Output && !t.IsEmpty() {
			err = fmt.Errorf("`%s` does not match `%s`", t, m.typeName(inGo[i]))
		}
		if m.Values = append(m.Values, c); err != nil {
			fail(err)
			return
		}
	}
}
