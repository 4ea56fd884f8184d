// Package explorer writes the page of `inspect --format html`: one file that needs no network.
//
// Go only gathers the facts, as JSON. The scripts in assets draw them, a machine at a time, and put text in the page only
// as text. Views are linked by name: a state or a variable is the same word in the source, the textbook form and the Go.
package explorer

import (
	"bytes"
	"embed"
	"html/template"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/observe/trace"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/view/diagram"
	"github.com/asyncc/asyncc/internal/view/inspect"
	"github.com/asyncc/asyncc/internal/view/textbook"
)

//go:embed assets
var assets embed.FS

// Input is what a page shows.
type Input struct {
	Sources   []*source.File // the root first
	Program   *machine.Program
	First     *machine.Machine // to open the page at; nil leaves the choice to the page
	Textbook  *textbook.Book
	Go        map[*ir.Func][]byte
	Warnings  []*diag.Diagnostic
	Recording *trace.Recording // may be nil
}

type (
	facts struct {
		Files     []fileFacts      `json:"files"`
		Machines  []*machineFacts  `json:"machines"` // as the recording numbers them, with null for the library's
		First     int              `json:"first"`
		Recording *packedRecording `json:"recording"`
	}

	fileFacts struct {
		Name     string    `json:"name"`
		Code     listing   `json:"code"`
		Warnings []warning `json:"warnings"`
	}

	warning struct {
		Line    int       `json:"line"`
		Code    diag.Code `json:"code"`
		Message string    `json:"message"`
		Details []string  `json:"details"`
	}

	machineFacts struct {
		Name            string         `json:"name"`
		File            int            `json:"file"`
		FirstLine       int            `json:"firstLine"`
		LastLine        int            `json:"lastLine"`
		Size            int64          `json:"size"`
		SizeCause       string         `json:"sizeCause"`
		SelfReferential bool           `json:"selfReferential"`
		Tag             extent         `json:"tag"`
		States          []stateFacts   `json:"states"`
		Edges           []diagram.Edge `json:"edges"`
		Textbook        listing        `json:"textbook"`
		Go              listing        `json:"go"`
	}

	stateFacts struct {
		Name   string       `json:"name"`
		Line   int          `json:"line"`
		Token  int          `json:"token"` // of the await, in its line; -1 for Start and Done
		Size   int64        `json:"size"`
		Fields []fieldFacts `json:"fields"`
	}

	fieldFacts struct {
		Name string `json:"name"`
		Type string `json:"type"`
		extent
		Awaited bool   `json:"awaited,omitempty"`
		Boxed   bool   `json:"boxed,omitempty"`
		Flag    bool   `json:"flag,omitempty"` // it says whether another field is to be dropped
		Reason  string `json:"reason"`
	}

	extent struct {
		Offset int64 `json:"offset"`
		Size   int64 `json:"size"`
	}
)

// Page returns the HTML.
func Page(in Input) ([]byte, error) {
	all, err := gather(in)
	if err != nil {
		return nil, err
	}
	page, err := template.New("page.html").Funcs(template.FuncMap{"script": asset[template.JS], "style": asset[template.CSS]}).
		ParseFS(assets, "assets/page.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, struct {
		Title string
		Facts *facts
	}{filepath.Base(in.Sources[0].Name), all})
	return out.Bytes(), err
}

func asset[T ~string](name string) (T, error) {
	text, err := assets.ReadFile("assets/" + name)
	return T(text), err
}

func gather(in Input) (*facts, error) {
	machines := in.Program.Machines
	all := &facts{Machines: make([]*machineFacts, len(machines)), First: slices.Index(machines, in.First), Recording: pack(in.Recording)}
	rust, golang := rustLexer(), goLexer()
	for _, file := range in.Sources {
		code, err := highlight(rust, file.Text)
		if err != nil {
			return nil, err
		}
		all.Files = append(all.Files, fileFacts{filepath.Base(file.Name), code, warningsIn(file, in.Warnings)})
	}
	for i, m := range machines {
		if file := slices.Index(in.Sources, m.Func.Span.File); file >= 0 {
			all.Machines[i] = describe(in, m, file, all.Files[file].Code)
			if err := all.Machines[i].addCode(in, m, rust, golang); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

func (f *machineFacts) addCode(in Input, m *machine.Machine, rust, golang chroma.Lexer) (err error) {
	if f.Textbook, err = highlight(rust, in.Textbook.Machine(m)); err != nil {
		return err
	}
	// The package clause and the imports end where the first declaration's comment starts.
	_, declarations, _ := strings.Cut(string(in.Go[m.Func]), "\n\n// ")
	f.Go, err = highlight(golang, "// "+declarations)
	return err
}

func warningsIn(file *source.File, diagnostics []*diag.Diagnostic) []warning {
	warnings := []warning{}
	for _, d := range diagnostics {
		if d.Span.File != file {
			continue
		}
		w := warning{Line: d.Span.Line(), Code: d.Code, Message: d.Message, Details: []string{}}
		if d.Label != "" {
			w.Details = append(w.Details, d.Label)
		}
		for _, note := range d.Notes {
			if note.Span.File == nil {
				w.Details = append(w.Details, note.Message)
			} else {
				w.Details = append(w.Details, filepath.Base(note.Span.String())+": "+note.Message)
			}
		}
		for _, hint := range d.Hints {
			w.Details = append(w.Details, "help: "+hint)
		}
		warnings = append(warnings, w)
	}
	return warnings
}

func describe(in Input, m *machine.Machine, file int, code listing) *machineFacts {
	lastLine, _ := m.Func.Span.File.Position(in.Textbook.Body(m).End)
	f := &machineFacts{
		Name: m.Func.FullName(), File: file, FirstLine: m.Func.Span.Line(), LastLine: lastLine,
		Size: m.Layout.Size, SizeCause: inspect.SizeCause(in.Program, m), SelfReferential: m.SelfReferential,
		Tag: extent{m.StateOffset, m.StateSize}, Edges: diagram.Edges(m),
	}
	for _, state := range m.States {
		s := stateFacts{Name: state.Name, Line: state.Span.Line(), Token: -1, Size: state.Size, Fields: []fieldFacts{}}
		if state == m.Done() {
			s.Line = lastLine
		} else if state.Site != nil {
			s.Token = awaitToken(code[s.Line-1], state.Span.Start-state.Span.File.LineStart(state.Span.Start))
		}
		for _, field := range state.Fields {
			l, home := field.Local, m.Homes[field.Local]
			s.Fields = append(s.Fields, fieldFacts{
				Name: l.Name, Type: l.Type.String(), extent: extent{home.Offset, home.Size},
				Awaited: l.Role == ir.Awaited, Boxed: home.Boxing != machine.Unboxed, Flag: l.Role == ir.Flag,
				Reason: inspect.Reason(m, state, field),
			})
		}
		f.States = append(f.States, s)
	}
	return f
}

// awaitToken returns the index of the first `await` or macro name that ends after a byte offset in a line, or -1.
func awaitToken(line []string, offset int) int {
	return slices.IndexFunc(line, func(token string) bool {
		offset -= len(token) - 1
		return offset < 0 && (token == "kawait" || token[0] == 'm')
	})
}
