package driver

import (
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check"
	"github.com/asyncc/asyncc/internal/view/diagram"
	"github.com/asyncc/asyncc/internal/view/inspect"
	"github.com/asyncc/asyncc/internal/view/textbook"
)

// view shows the machines of the named function, or with "" all of them, as a diagram or in their textbook form.
func (p *Program) view(format Format, function string) ([]byte, error) {
	machines, err := inspect.Selected(p.machines, function)
	switch {
	case err != nil:
		return nil, err
	case format == DOT:
		return []byte(diagram.DOT(machines)), nil
	case format == Mermaid:
		return []byte(diagram.Mermaid(machines)), nil
	}
	book := p.textbook()
	if function == "" {
		return []byte(book.Program), nil
	}
	var texts []string
	for _, m := range machines {
		texts = append(texts, book.Machine(m))
	}
	return []byte(strings.Join(texts, "\n")), nil
}

func (p *Program) textbook() *textbook.Book {
	return textbook.Write(p.sources[0], p.typed, p.machines, func(root *source.File) []*diag.Diagnostic {
		rewritten := &Program{Options: check.Options{Target: p.Target}, sources: []*source.File{root}}
		_ = rewritten.check() && rewritten.lower() && rewritten.desugar()
		return rewritten.Diags.Items
	})
}
