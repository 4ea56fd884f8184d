package std

import (
	"bytes"
	"strings"
)

// indentation is the state of {:#?}. Text is indented after it is appended, so that appending need not look for line ends.
type indentation struct {
	indented int   // how much of the text has been dealt with
	depth    int32 // how many items are open
	midLine  bool  // the current line has its indentation
}

const indentStep = "    "

func (f *Formatter) isPretty() bool { return f.flags&flagAlternate != 0 }

// indent indents the text that was appended since it last ran.
func (f *Formatter) indent() {
	if f.depth > 0 {
		recent := Format()
		recent.text = append(recent.text, f.text[f.indented:]...)
		f.text = f.text[:f.indented]
		for line := range bytes.Lines(recent.text) {
			if !f.midLine {
				f.insert(len(f.text), ' ', len(indentStep)*int(f.depth))
			}
			f.text, f.midLine = append(f.text, line...), line[len(line)-1] != '\n'
		}
		recent.Release()
	}
	f.indented = len(f.text)
}

// BeginItem appends what precedes an item of a struct, tuple or collection, given the number of items before it.
func (f *Formatter) BeginItem(opening string, before uint) {
	switch {
	case f.isPretty():
		if before == 0 {
			f.Text(strings.TrimSuffix(opening, " ")).Text("\n")
		}
		f.indent()
		f.depth, f.midLine = f.depth+1, false
	case before == 0:
		f.Text(opening)
	default:
		f.Text(", ")
	}
}

// EndItem ends an item's line under {:#?}. An item whose fmt method failed is not complete, and gets no comma.
func (f *Formatter) EndItem(complete bool) {
	if !f.isPretty() {
		return
	}
	if complete {
		f.Text(",\n")
	}
	f.indent()
	f.depth--
}

// Ellipsis appends an item that stands for those left out.
func (f *Formatter) Ellipsis(opening string, before uint) {
	switch {
	case before == 0:
		f.Text(opening).Text("..")
	case f.isPretty():
		f.Text(indentStep + "..\n")
	default:
		f.Text(", ..")
	}
}

// Close appends the bracket that ends a number of items. At the start of a line it needs no space before it.
func (f *Formatter) Close(closing string, items uint) {
	if f.isPretty() && items > 0 {
		closing = strings.TrimPrefix(closing, " ")
	}
	f.Text(closing)
}
