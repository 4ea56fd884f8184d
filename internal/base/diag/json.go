package diag

import (
	"encoding/json"
	"io"

	"github.com/asyncc/asyncc/internal/base/source"
)

type jsonPlace struct {
	File      string `json:"file"`
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndLine   int    `json:"end_line"`
	EndColumn int    `json:"end_column"`
}

type jsonNote struct {
	Message string `json:"message"`
	*jsonPlace
}

type jsonDiagnostic struct {
	Severity string `json:"severity"`
	Code     Code   `json:"code"`
	Message  string `json:"message"`
	jsonPlace
	Label string     `json:"label,omitempty"`
	Notes []jsonNote `json:"notes,omitempty"`
	Hints []string   `json:"hints,omitempty"`
}

// WriteJSON writes one object on a line for each diagnostic.
func WriteJSON(w io.Writer, diagnostics []*Diagnostic) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, d := range diagnostics {
		object := jsonDiagnostic{Severity: d.Severity.String(), Code: d.Code, Message: d.Message, Label: d.Label, Hints: d.Hints}
		if place := placeOf(d.Span); place != nil {
			object.jsonPlace = *place
		}
		for _, note := range d.Notes {
			object.Notes = append(object.Notes, jsonNote{note.Message, placeOf(note.Span)})
		}
		if err := encoder.Encode(object); err != nil {
			return err
		}
	}
	return nil
}

func placeOf(span source.Span) *jsonPlace {
	if span.File == nil {
		return nil
	}
	place := &jsonPlace{File: span.File.Name}
	place.Line, place.Column = span.File.Position(span.Start)
	place.EndLine, place.EndColumn = span.File.Position(span.End)
	return place
}
