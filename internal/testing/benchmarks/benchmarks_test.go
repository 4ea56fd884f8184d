package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTable(t *testing.T) {
	got := heading([]contestant{{name: "asyncc"}, {name: "Go"}}) + row("spawn", []figures{{0.5, 10}, {2, 25}})
	want := "| Workload | asyncc | Go | Time, Go ÷ asyncc | Memory, Go ÷ asyncc |\n" +
		"| --- | ---: | ---: | ---: | ---: |\n" +
		"| `spawn` | 0.500 s, 10 MB | 2.000 s, 25 MB | 4.00× | 2.5× |\n"
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestMedian(t *testing.T) {
	runs := []figures{{seconds: 9}, {seconds: 1}, {seconds: 2}, {seconds: 4}}
	for count, want := range map[int]float64{1: 9, 3: 2, 4: 3} {
		if got := median(runs[:count], func(f figures) float64 { return f.seconds }); got != want {
			t.Errorf("the median of %v is %v, want %v", runs[:count], got, want)
		}
	}
}

func TestContestantsMustAgree(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("needs a shell")
	}
	script := func(name, text string) contestant {
		return contestant{name, func(string) []string { return []string{"sh", "-c", text} }}
	}
	for peer, want := range map[string]string{"echo 1": "", "echo 2": "the output of peer differs", "echo 1; exit 3": "peer: exit status 3"} {
		contestants := []contestant{script("ours", "echo 1"), script("peer", peer)}
		medians, err := compare(t.Context(), contestants, "", 2, filepath.Join(t.TempDir(), "output"))
		if want == "" && len(medians) != 2 || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("against %q: got %v and the error %v, want the error %q", peer, medians, err, want)
		}
	}
}

func TestUnknownWorkloadListsTheKnown(t *testing.T) {
	if _, err := findWorkloads(t.Context(), []string{"spawn", "spwan"}); err == nil || !strings.Contains(err.Error(), "sleepers, spawn") {
		t.Errorf("got the error %v", err)
	}
}
