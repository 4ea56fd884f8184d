package conformance

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/driver"
)

// The part of `asyncc inspect --format json` that users are promised.
type (
	shapes struct {
		Machines []machineShape `json:"machines"`
	}
	machineShape struct {
		Name            string       `json:"name"`
		Size            int          `json:"size"`
		SelfReferential bool         `json:"self_referential"`
		States          []stateShape `json:"states"`
	}
	stateShape struct {
		Line   int          `json:"line"`
		Fields []fieldShape `json:"fields"`
	}
	fieldShape struct {
		Name  string `json:"name"`
		Kind  string `json:"kind"`
		Boxed bool   `json:"boxed"`
	}
)

func TestShape(t *testing.T) {
	forEach(t, casesIn(t, "testdata/shape"), func(t *testing.T, c testCase) {
		var report shapes
		must(t, json.Unmarshal(inspect(t, c.path, driver.JSON), &report))
		report.checkMachines(t, c)
		report.checkAwaits(t, c)
	})
}

func (s shapes) machine(t *testing.T, name string) machineShape {
	t.Helper()
	i := slices.IndexFunc(s.Machines, func(m machineShape) bool { return m.Name == name })
	if i < 0 {
		t.Fatalf("there is no machine %s", name)
	}
	return s.Machines[i]
}

func nameAndNumber(t *testing.T, directive string) (string, int) {
	t.Helper()
	name, digits, _ := strings.Cut(directive, " ")
	number, err := strconv.Atoi(digits)
	must(t, err)
	return name, number
}

func (s shapes) checkMachines(t *testing.T, c testCase) {
	t.Helper()
	for _, directive := range c.directives("states") {
		name, want := nameAndNumber(t, directive)
		if got := len(s.machine(t, name).States); got != want {
			t.Errorf("%s has %d states, want %d", name, got, want)
		}
	}
	for _, directive := range c.directives("max-size") {
		name, limit := nameAndNumber(t, directive)
		if got := s.machine(t, name).Size; got > limit {
			t.Errorf("%s takes %d bytes, want at most %d", name, got, limit)
		}
	}
	for _, name := range c.directives("self-referential") {
		if !s.machine(t, name).SelfReferential {
			t.Errorf("%s is not self-referential", name)
		}
	}
}

func (s shapes) checkAwaits(t *testing.T, c testCase) {
	t.Helper()
	held, boxed := map[int][]string{}, map[int]bool{}
	for _, m := range s.Machines {
		for _, state := range m.States[1 : len(m.States)-1] {
			held[state.Line] = []string{}
			for _, field := range state.Fields {
				if field.Kind == "variable" {
					held[state.Line] = append(held[state.Line], field.Name)
				} else if field.Kind == "awaited" && field.Boxed {
					boxed[state.Line] = true
				}
			}
		}
	}
	for line, names := range c.marks("HOLDS") {
		got, awaits := held[line]
		slices.Sort(got)
		if want := slices.Sorted(strings.FieldsSeq(names)); !awaits || !slices.Equal(got, want) {
			t.Errorf("line %d holds %v (has an await: %v), want %v", line, got, awaits, want)
		}
	}
	got, want := slices.Sorted(maps.Keys(boxed)), slices.Sorted(maps.Keys(c.marks("BOXED")))
	if len(want) > 0 && !slices.Equal(got, want) {
		t.Errorf("the awaits on lines %v are boxed, want %v", got, want)
	}
}
