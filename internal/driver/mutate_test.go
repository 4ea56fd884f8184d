package driver

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Changing bytes nearly always gives a syntax error. These mutations know the tokens and the types, so that about a third of
// their results get through the checker to the later stages.

// A specimen is a sound program to mutate.
type specimen struct {
	text        string
	expressions func() []typed.Node
}

func newSpecimen(text string) specimen {
	return specimen{text, sync.OnceValue(func() (nodes []typed.Node) {
		p := programOf(text)
		if !p.check() {
			return nil
		}
		for _, fn := range p.typed.Functions() {
			typed.Inspect(p.typed.Body(fn).Value, func(e typed.Expr) {
				if node := *e.Info(); node.Span.File == p.sources[0] && node.Span.Start < node.Span.End {
					nodes = append(nodes, node)
				}
			})
		}
		return nodes
	})}
}

var (
	// wrappers keep the type of the expression `$`. `@` is any expression of the program, and `#` one of the same type.
	wrappers = []string{
		"#", "#", "#", "#", "({ $ })", "(async { $ }.await)", "(async move { $ }.await)", "({ yield_now().await; $ })",
		"({ let kept = $; yield_now().await; kept })", "({ let _ = @; $ })", "({ let _unused = @; $ })", "({ @; $ })",
		"({ let _r = &@; $ })", "(loop { break $ })", "('out: { if false { break 'out # } $ })", "(match () { () => $ })",
		"(if true { $ } else { # })", "(match @ { _ if false => #, _ => $ })", "(match 1u8 { 0 => #, 1 => $, _ => # })",
		"(if let Some(it) = Some($) { it } else { # })", "($,).0", "((), $).1", "[$][0]", "[$, #][1]", "(*&$)", "(*&mut $)",
		"(*Box::new($))", "Some($).unwrap()", "Ok::<_, ()>($).unwrap()", "vec![$].remove(0)", "std::convert::identity($)", "$.clone()",
		"join!(async { $ }).0", "join!(async { @ }, async { $ }).1", "(select! { it = async { $ } => it })",
		"(select! { _ = yield_now(), if false => #, else => $ })", "spawn(async move { $ }).await.unwrap()",
		"Box::pin(async { $ }).await", "(|| $)()", "(move || $)()", "(|it| it)($)", "({ let (it, _) = ($, @); it })",
		"({ let [it] = [$]; it })", "({ let it; it = $; it })", "({ let mut it = $; it = #; it })",
		"({ let Some(it) = Some($) else { panic!() }; it })", "({ while false { @; } $ })", "({ for _ in 0..0 { @; } $ })",
		"({ return; $ })", "({ break; $ })", "({ continue; $ })", "({ todo!(); $ })", "({ $; loop {} })",
		"(if false { return @ } else { $ })", "(if false { break } else { $ })", "(return)", "(break)", "(continue)", "panic!()",
		"Default::default()",
	}
	// numberWrappers are for numbers alone. Many of them are constants that Go would refuse.
	numberWrappers = []string{
		"0", "1", "(!0)", "(-1)", "255", "0.0", "(0.0 / 0.0)", "1e308", "(-$)", "(!$)", "($ / 0)", "($ % #)", "($ - #)", "($ * # * 100)",
		"($ << 70)", "(1 << $)", "($ >> -1)", "($ as u8 as _)", "($ as f32 as _)", "(u64::MAX as _)", "(i64::MIN as _)", "(-1i8 as _)",
		"(1e30 as _)", "('é' as u8 as _)", "(true as u8 as _)",
	}
	// names mean something in Go, or in the code that asyncc writes.
	names = strings.Fields(`func go chan defer range select map var package import goto interface default switch nil len cap new make ` +
		`append copy string int any error byte uint64 init rt unsafe_ math f s cx state ready none output finish Poll Drop start tag ` +
		`done _x __ x1 é É 世界 ǅ r#type r#fn Start Done mainFuture asyncMain userMain firstPoll value`)
	typeNames = strings.Fields(`u8 i8 u16 i32 u32 u64 i64 usize f32 f64 bool char () String &str [u8;0] [u64;40] Box<u8> Option<()>`)

	tokenPattern = regexp.MustCompile(`//.*|"(?:\\.|[^"\\])*"|'\w+'?|\w+|::|[-=]>|\.\.=?|&&|\|\||[-+*/<>=!]=|\S`)
	typePattern  = regexp.MustCompile(`\b(?:[iuf](?:8|16|32|64|size)|String|bool)\b`)
	declaration  = regexp.MustCompile(`\b(?:let(?: mut)?|fn|struct|enum|trait|const|static|for|mod) (\w+)|\b(\w+): `)
)

// A mutator keeps to one part of a program, so that its changes meet one another.
type mutator struct {
	*rand.Rand
	focus float64 // from 0 to 1
}

func newMutator(seed uint64) mutator {
	random := rand.New(rand.NewPCG(seed, 0))
	return mutator{random, random.Float64()}
}

func pick[T any](m mutator, list []T) T { return list[m.IntN(len(list))] }

// mutant returns a specimen's text with a few changes.
func (m mutator) mutant(s specimen) string {
	text := s.text
	if m.IntN(4) > 0 {
		text = m.wrapExpressions(s)
	}
	for text == s.text || m.IntN(5) == 0 {
		text = pick(m, []func(string) string{m.rename, m.rename, m.retype, m.moveLine, m.moveLine, m.changeToken})(text)
	}
	return text
}

func (m mutator) wrapExpressions(s specimen) string {
	nodes := s.expressions()
	if len(nodes) == 0 {
		return s.text
	}
	text, limit := s.text, len(s.text)
	const window = 30
	focused := nodes[int(m.focus*float64(max(len(nodes)-window, 0))):][:min(window, len(nodes))]
	chosen := []typed.Node{pick(m, focused), pick(m, focused), pick(m, nodes)}[:1+m.IntN(3)]
	slices.SortFunc(chosen, func(x, y typed.Node) int { return y.Span.Start - x.Span.Start })
	for _, node := range chosen {
		if node.Span.End <= limit {
			text, limit = text[:node.Span.Start]+m.wrap(node, nodes)+text[node.Span.End:], node.Span.Start
		}
	}
	return text
}

func (m mutator) wrap(node typed.Node, all []typed.Node) string {
	// What lies just before an expression probably uses only variables that are in scope there.
	near := slices.DeleteFunc(slices.Clone(all), func(n typed.Node) bool {
		return n.Span.Start > node.Span.Start || n.Span.Start < node.Span.Start-100
	})
	alike := slices.DeleteFunc(slices.Clone(near), func(n typed.Node) bool { return n.Type != node.Type })
	wrapper := pick(m, wrappers)
	if node.Type.Kind == types.KindScalar && m.IntN(3) == 0 {
		wrapper = pick(m, numberWrappers)
	}
	enclosed := func(span source.Span) string { return fmt.Sprintf("(%s)", span.Text()) }
	return strings.NewReplacer("$", enclosed(node.Span), "@", enclosed(pick(m, near).Span), "#", enclosed(pick(m, alike).Span)).
		Replace(wrapper)
}

func (m mutator) rename(text string) string {
	declared := declaration.FindAllStringSubmatch(text, -1)
	if len(declared) == 0 {
		return text
	}
	old, other := pick(m, declared), pick(m, declared)
	name := pick(m, []string{pick(m, names), pick(m, names), other[1] + other[2], strings.ToUpper(other[1] + other[2])})
	return regexp.MustCompile(`\b`+old[1]+old[2]+`\b`).ReplaceAllLiteralString(text, name)
}

func (m mutator) retype(text string) string {
	old := pick(m, append(typePattern.FindAllString(text, -1), "u8"))
	return regexp.MustCompile(`\b`+old+`\b`).ReplaceAllLiteralString(text, pick(m, typeNames))
}

// moveLine deletes, copies or moves a statement.
func (m mutator) moveLine(text string) string {
	lines := strings.SplitAfter(text, ";\n")
	from := m.IntN(len(lines))
	cut := strings.LastIndexByte(strings.TrimSuffix(lines[from], "\n"), '\n') + 1
	line, to := lines[from][cut:], min(max(from+m.IntN(7)-3, 0), len(lines)-1)
	if m.IntN(3) > 0 {
		lines[from] = lines[from][:cut]
	}
	if m.IntN(3) > 0 {
		lines[to] += line
	}
	return strings.Join(lines, "")
}

func (m mutator) changeToken(text string) string {
	tokens := tokenPattern.FindAllStringIndex(text, -1)
	if len(tokens) == 0 {
		return text + "fn"
	}
	at, other := pick(m, tokens), pick(m, tokens)
	old, another := text[at[0]:at[1]], text[other[0]:other[1]]
	return text[:at[0]] + pick(m, []string{"", another, another, another + " " + old, "&" + old, old + "?", "_", "mut " + old}) + text[at[1]:]
}
