package grammar

import (
	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// visibility is `pub`, `pub(crate)` or nothing.
type visibility struct {
	level syntax.Visibility
	in    []string
}

type restriction struct {
	Scope string   `parser:"'(' @('in' | Ident)"`
	Path  []string `parser:"(@Ident | '::')* ')'"`
}

// Parse looks ahead, because in `struct S(pub (A, B))` the parentheses are the field's type and not part of the visibility.
func (v *visibility) Parse(lex *lexer.PeekingLexer) error {
	if !accept(lex, "pub") {
		return nil
	}
	v.level = syntax.Public
	if scope := peek(lex, 1).Value; lex.Peek().Value != "(" || scope != "in" && (!isPathKeyword(scope) || peek(lex, 2).Value != ")") {
		return nil
	}
	r, err := parse[restriction](lex)
	switch r.Scope {
	case "self":
		v.level = syntax.Private
	case "in":
		v.level, v.in = syntax.PubIn, r.Path
	case "super":
		v.level = syntax.PubSuper
	default:
		v.level = syntax.PubCrate
	}
	return err
}

type itemRule interface {
	item(b *builder, head syntax.Header, in container) syntax.Item
}

// declaration chooses an item by its keyword.
type declaration struct{ rule itemRule }

func (d *declaration) Parse(lex *lexer.PeekingLexer) (err error) {
	switch itemKeyword(lex) {
	case "fn":
		d.rule, err = parse[fnItem](lex)
	case "struct", "union":
		d.rule, err = parse[structItem](lex)
	case "enum":
		d.rule, err = parse[enumItem](lex)
	case "trait":
		d.rule, err = parse[traitItem](lex)
	case "impl":
		d.rule, err = parse[implItem](lex)
	case "const", "static":
		d.rule, err = parse[constItem](lex)
	case "type":
		d.rule, err = parse[aliasItem](lex)
	case "use":
		d.rule, err = parse[useItem](lex)
	case "mod":
		d.rule, err = parse[modItem](lex)
	case "extern":
		d.rule, err = parse[externItem](lex)
	default:
		if macroAhead(lex) == nil && lex.Peek().Value != "macro_rules" {
			return participle.NextMatch
		}
		d.rule, err = parse[macroItem](lex)
	}
	return err
}

// itemKeyword returns the word that says what kind of item starts here, looking past `const async unsafe extern "C"`.
// It returns "" if none does.
func itemKeyword(lex *lexer.PeekingLexer) string {
	ahead, keyword := *lex, ""
	for {
		switch t := ahead.Next(); t.Value {
		case "fn", "struct", "enum", "trait", "impl", "static", "type", "use", "mod":
			return t.Value
		case "union":
			if keyword == "" && ahead.Peek().Type == identToken {
				return t.Value
			}
			return keyword
		case "const":
			if ahead.Peek().Type != bracesToken {
				keyword = t.Value
			}
		case "extern":
			if keyword = t.Value; ahead.Peek().Type == quotedToken {
				ahead.Next()
			}
		case "async", "unsafe":
		default:
			return keyword
		}
	}
}

// startsItem reports whether the next tokens start an item, as opposed to another kind of statement.
func startsItem(lex *lexer.PeekingLexer) bool {
	next := lex.Peek().Value
	return next == "pub" || next == "macro_rules" && peek(lex, 1).Value == "!" || itemKeyword(lex) != ""
}

// A container is what an item is in, which decides what it may be and whether it needs a definition.
type container uint8

const (
	inModule container = iota // or in a block
	inImpl
	inTrait
	inExtern
)

func (b *builder) items(g group, in container) (items []syntax.Item) {
	for lex := b.read(b.contents(g)); !lex.Peek().EOF(); {
		attrs := skipAttributes(lex)
		item, deferred := b.deferItem(lex, attrs, in)
		if !deferred {
			item = b.item(lex, attrs, in)
		}
		if item != nil {
			items = append(items, item)
		}
	}
	return items
}

// item parses and builds the item after some attributes. It gives nil for one that is no part of the program.
func (b *builder) item(lex *lexer.PeekingLexer, attrs []lexer.Token, in container) (built syntax.Item) {
	start, first := lex.MakeCheckpoint(), *lex.Peek()
	var r *declaration
	v, err := parse[visibility](lex)
	if err == nil {
		r, err = require[declaration](lex, "an item")
	}
	if err != nil {
		b.synchronize(lex, start, err)
		return &syntax.BadItem{Header: syntax.Header{At: b.at(first), Visibility: syntax.Public, Name: b.guessName(since(lex, start))}}
	}
	whole, written := since(lex, start), b.outerAttributes(attrs)
	place, hasInner := placeOfItem(r.rule, in)
	if last := whole.Tokens[len(whole.Tokens)-1]; hasInner && last.Type == bracesToken {
		written = append(written, b.innerAttributes(groupOf(last))...)
	}
	if !b.attributed(b.span(whole), place, written, func(configured syntax.Attrs) {
		if !b.intact(func() { built = r.rule.item(b, b.header(whole, attrs, configured, *v), in) }) || !b.belongs(built, in) {
			built = &syntax.BadItem{Header: *built.Head()}
		}
	}) {
		return nil
	}
	if impl, ok := built.(*syntax.Impl); ok {
		impl.Each = b.eachAttributes(attrs)
		b.impls++
	}
	return built
}

// placeOfItem returns the attribute.Place of an item, and whether the item can have inner attributes in its braces.
func placeOfItem(rule itemRule, in container) (place attribute.Place, hasInner bool) {
	if in == inExtern {
		return attribute.ExternItem, false
	}
	switch rule := rule.(type) {
	case *fnItem:
		return attribute.Function, true
	case *modItem:
		return attribute.Module, true
	case *traitItem:
		return attribute.Trait, true
	case *implItem:
		return attribute.Impl, true
	case *externItem:
		return attribute.OtherItem, true
	case *structItem:
		return attribute.Struct, false
	case *enumItem:
		return attribute.Enum, false
	case *constItem:
		if rule.Static {
			return attribute.Static, false
		}
	}
	return attribute.OtherItem, false
}

// guessName finds the name that an item with a syntax error was meant to declare.
func (b *builder) guessName(n node) syntax.Ident {
	for i := 1; i < len(n.Tokens); i++ {
		switch n.Tokens[i-1].Value {
		case "impl", "use":
			return syntax.Ident{}
		case "fn", "struct", "enum", "trait", "const", "static", "type", "mod":
			if n.Tokens[i].Type == identToken {
				return b.ident(n.Tokens[i])
			}
		}
	}
	return syntax.Ident{}
}

// belongs reports whether an item is allowed in its container, and gives an error if not.
func (b *builder) belongs(item syntax.Item, in container) bool {
	allowed := in == inModule
	switch item := item.(type) {
	case *syntax.Fn, *syntax.TypeAlias, *syntax.BadItem:
		allowed = true
	case *syntax.Const:
		allowed = allowed || !item.Static && in != inExtern
	}
	if !allowed && !b.disabled {
		b.errorf(item.Head().At, "only functions, constants and types can be declared here")
	}
	return allowed
}

// header builds an item's Header, except for the name. The node may start with the attributes or just after them.
func (b *builder) header(n node, written []lexer.Token, attrs syntax.Attrs, v visibility) syntax.Header {
	for n.Tokens[0].Type == attributeToken {
		n.Tokens = n.Tokens[1:]
	}
	at, first := b.span(n), n.Tokens[0]
	if len(written) > 0 {
		first = written[0]
	}
	doc := syntax.Doc{At: syntax.At{File: b.file, Start: b.tokens[indexOf(first)-1].end, End: at.Start}}
	return syntax.Header{At: at, Doc: doc, Attrs: attrs, Visibility: v.level, In: v.in}
}

// requireDefinition gives an error for an item that ends in `;` where it needs a body or value, as `fn f();` does in a module.
func (b *builder) requireDefinition(head syntax.Header, in container, missing string) {
	if (in == inModule || in == inImpl) && !b.disabled {
		b.errorf(head.Name.At, "`%s` needs %s", head.Name.Name, missing)
		b.damaged = true
	}
}

func (b *builder) refuseUnsafe(keyword lexer.Token) {
	if present(keyword) {
		b.unsupported(b.at(keyword), "`unsafe`")
	}
}

type traitItem struct {
	Unsafe      lexer.Token    `parser:"@'unsafe'?"`
	Name        lexer.Token    `parser:"'trait' @Ident"`
	Generics    *genericParams `parser:"@@?"`
	Supertraits bounds         `parser:"(':' @@)?"`
	Where       *whereClause   `parser:"@@?"`
	Members     lexer.Token    `parser:"@Braces"`
}

func (r *traitItem) item(b *builder, head syntax.Header, _ container) syntax.Item {
	b.refuseUnsafe(r.Unsafe)
	head.Name = b.declared(r.Name)
	return &syntax.Trait{
		Header: head, Generics: b.generics(r.Generics, r.Where), Supertraits: b.bounds(r.Supertraits),
		Members: b.members(groupOf(r.Members), inTrait),
	}
}

type implItem struct {
	Unsafe   lexer.Token    `parser:"@'unsafe'? 'impl'"`
	Generics *genericParams `parser:"@@?"`
	Negative lexer.Token    `parser:"((?= '!' Ident) @'!')?"`
	First    anyType        `parser:"@@"`
	For      *anyType       `parser:"('for' @@)?"`
	Where    *whereClause   `parser:"@@?"`
	Members  lexer.Token    `parser:"@Braces"`
}

func (r *implItem) item(b *builder, head syntax.Header, _ container) syntax.Item {
	b.refuseUnsafe(r.Unsafe)
	impl := &syntax.Impl{
		Header: head, Generics: b.generics(r.Generics, r.Where), Negative: present(r.Negative), Type: b.typ(&r.First),
		Members: b.members(groupOf(r.Members), inImpl),
	}
	if impl.Negative && !b.libraryOnly(b.at(r.Negative), "negative impls") {
		b.damaged = true
	}
	if r.For == nil {
		return impl
	}
	if trait, ok := impl.Type.(*syntax.PathType); ok {
		impl.Trait = trait.Path
	} else {
		b.errorf(syntax.At(impl.Type.Span()), "expected a trait, found a type")
		b.damaged = true
	}
	impl.Type = b.typ(r.For)
	return impl
}

func (b *builder) members(g group, in container) func() []syntax.Item {
	return onDemand(b, func(b *builder) []syntax.Item { return b.items(g, in) })
}

type constItem struct {
	Static  bool        `parser:"('const' | @'static'"`
	Mutable lexer.Token `parser:"           @'mut'?)"`
	Name    lexer.Token `parser:"@(Ident | '_')"`
	Type    anyType     `parser:"':' @@"`
	Value   *expr       `parser:"('=' @@)? ';'"`
}

func (r *constItem) item(b *builder, head syntax.Header, in container) syntax.Item {
	head.Name = b.declared(r.Name)
	if present(r.Mutable) {
		b.unsupported(b.at(r.Mutable), "`static mut`").Hint("use an atomic or a `Mutex`")
		b.damaged = true
	}
	if r.Value == nil {
		b.requireDefinition(head, in, "a value")
	}
	return &syntax.Const{Header: head, Static: r.Static, Type: b.typ(&r.Type), Value: r.Value.expr(b)}
}

type aliasItem struct {
	Name     lexer.Token    `parser:"'type' @Ident"`
	Generics *genericParams `parser:"@@?"`
	Bounds   bounds         `parser:"(':' @@)?"`
	Before   *whereClause   `parser:"@@?"`
	Type     *anyType       `parser:"('=' @@"`
	After    *whereClause   `parser:"  @@?)? ';'"`
}

func (r *aliasItem) item(b *builder, head syntax.Header, in container) syntax.Item {
	head.Name = b.declared(r.Name)
	generics := b.generics(r.Generics, r.Before)
	generics.Where = append(generics.Where, b.generics(nil, r.After).Where...)
	alias := &syntax.TypeAlias{Header: head, Generics: generics, Bounds: b.bounds(r.Bounds), Type: b.typ(r.Type)}
	if params := alias.Generics.Params; len(params) > 0 && (in == inImpl || in == inTrait) {
		b.unsupported(params[0].At, "generic associated types")
		b.damaged = true
	}
	if r.Type == nil {
		b.requireDefinition(head, in, "a type")
	}
	return alias
}

type modItem struct {
	Name  lexer.Token `parser:"'mod' @Ident"`
	Items lexer.Token `parser:"(@Braces | ';')"`
}

func (r *modItem) item(b *builder, head syntax.Header, _ container) syntax.Item {
	head.Name = b.declared(r.Name)
	if !present(r.Items) {
		return &syntax.Mod{Header: head}
	}
	return &syntax.Mod{Header: head, Inline: true, Items: b.items(groupOf(r.Items), inModule)}
}

type externItem struct {
	Keyword lexer.Token `parser:"'unsafe'? @'extern'"`
	Crate   lexer.Token `parser:"( 'crate' @Ident ('as' (Ident | '_'))? ';'"`
	ABI     lexer.Token `parser:"| @Quoted?"`
	Items   lexer.Token `parser:"  @Braces )"`
}

func (r *externItem) item(b *builder, head syntax.Header, _ container) syntax.Item {
	if present(r.Crate) {
		b.unsupported(head.At, "`extern crate`").Hint("`std`, `tokio` and `tokio_util` are built in, and there are no other crates")
		head.Name = b.ident(r.Crate)
		return &syntax.BadItem{Header: head}
	}
	block := &syntax.Extern{Header: head}
	if present(r.ABI) {
		if abi, ok := b.quoted(r.ABI).(*syntax.StringLit); ok {
			block.ABI = abi.Value
		}
	}
	if block.ABI != "go" && !b.libraryOnly(b.at(r.Keyword), "`extern` blocks other than `extern \"go\"`") {
		return &syntax.BadItem{Header: head}
	}
	block.Items = b.items(groupOf(r.Items), inExtern)
	return block
}

// macroItem is the definition of a macro, or the use of one where an item belongs.
type macroItem struct {
	Defined lexer.Token `parser:"( 'macro_rules' '!' @Ident Braces"`
	Used    *exprPath   `parser:"| @@ MacroArgs ) ';'?"`
}

func (r *macroItem) item(b *builder, head syntax.Header, _ container) syntax.Item {
	if r.Used != nil {
		path := r.Used.build(b)
		b.unsupported(path.At, "macros that declare items, such as `"+path.String()+"!`")
	} else {
		head.Name = b.ident(r.Defined)
		b.unsupported(join(head.At, head.Name), "`macro_rules!`").Hint("write a function instead")
	}
	return &syntax.BadItem{Header: head}
}
