// Package source holds program text and positions in it.
package source

import (
	"fmt"
	"sort"
	"strings"
	"unicode/utf8"
)

// A File is the text of one .aw file.
type File struct {
	Name    string // as shown in messages
	Text    string
	Library bool // part of the built-in library

	lineStarts []int
}

// NewFile indexes the lines of text.
func NewFile(name, text string) *File {
	starts := []int{0}
	for offset := 0; ; {
		length := strings.IndexByte(text[offset:], '\n')
		if length < 0 {
			return &File{Name: name, Text: text, lineStarts: starts}
		}
		offset += length + 1
		starts = append(starts, offset)
	}
}

// Position returns the line and column of a byte offset. Both start at 1, and columns count characters.
func (f *File) Position(offset int) (line, column int) {
	line = sort.SearchInts(f.lineStarts, offset+1)
	return line, utf8.RuneCountInString(f.Text[f.lineStarts[line-1]:offset]) + 1
}

// LineStart returns the offset at which the line around an offset starts.
func (f *File) LineStart(offset int) int {
	return f.lineStarts[sort.SearchInts(f.lineStarts, offset+1)-1]
}

// Line returns the text of a line, without its ending.
func (f *File) Line(line int) string {
	text, _, _ := strings.Cut(f.Text[f.lineStarts[line-1]:], "\n")
	return text
}

// A Span is the bytes from Start up to End of a file. The zero Span is nowhere.
type Span struct {
	File       *File
	Start, End int
}

// To returns the span from the start of s to the end of last.
func (s Span) To(last Span) Span { return Span{s.File, s.Start, last.End} }

// Contains reports whether inner lies within s.
func (s Span) Contains(inner Span) bool {
	return s.File == inner.File && s.Start <= inner.Start && inner.End <= s.End
}

// InLibrary reports whether the span is in the built-in library.
func (s Span) InLibrary() bool { return s.File != nil && s.File.Library }

// Text returns the text that the span covers.
func (s Span) Text() string { return s.File.Text[s.Start:s.End] }

// Line returns the line on which the span starts.
func (s Span) Line() int {
	line, _ := s.File.Position(s.Start)
	return line
}

// String returns "file:line:column".
func (s Span) String() string {
	if s.File == nil {
		return "nowhere"
	}
	line, column := s.File.Position(s.Start)
	return fmt.Sprintf("%s:%d:%d", s.File.Name, line, column)
}
