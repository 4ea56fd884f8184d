package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	for _, command := range newParser().Model.Children {
		_, examples, _ := strings.Cut(command.Detail, "Examples:")
		if !strings.Contains(examples, "asyncc "+command.Name) {
			t.Errorf("the help of %s has no example", command.Name)
		}
		for line := range strings.Lines(examples) {
			if args, ok := strings.CutPrefix(line, "  asyncc "); ok && !strings.ContainsAny(args, "|\"'>") {
				if parsed, err := kong.Trace(newParser(), strings.Fields(args)); err != nil || parsed.Error != nil {
					t.Errorf("asyncc %s: %v", args, parsed.Error)
				}
			}
		}
	}
}

func TestCompletions(t *testing.T) {
	t.Parallel()
	self, _ := os.Executable()
	for line, want := range map[string]string{
		"b":                              "build",
		"help ins":                       "inspect",
		"build a.aw --em":                "--emit-go",
		"check --h":                      "--help",
		"inspect a.aw -f m":              "mermaid",
		"inspect a.aw --format=j":        "json",
		"inspect --sizes --format t":     "text typed",
		"run a.aw --deny cancel":         "cancel-unsafe",
		"explain future":                 "futurelock",
		"completion ":                    "bash fish zsh",
		"run a.aw -- --":                 "",
		"build ":                         "",
		"build a.aw -o ":                 "",
		"inspect --format json a.aw --r": "--run",
	} {
		f := newFolder(t, nil)
		f.env = append(f.env, "COMP_LINE=asyncc "+line)
		if got := strings.Join(slices.Sorted(strings.FieldsSeq(f.output(self))), " "); got != want {
			t.Errorf("%q completes to %q, want %q", line, got, want)
		}
	}
}

func TestShellsComplete(t *testing.T) {
	for name, script := range map[string]string{
		"bash": `eval "$(asyncc completion bash)"; [[ $(complete -p asyncc) == *-C*asyncc*asyncc ]] && COMP_LINE='asyncc inspect -f me' asyncc`,
		"zsh": `compdef() { $1 }; compset() {}; compadd() { print ${(P)2} }
			words=(asyncc inspect -f me); CURRENT=4; source <(asyncc completion zsh)`,
		"fish": `asyncc completion fish | source; complete -C 'asyncc inspect --format=me' | string replace -- --format= ''`,
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath(name); err != nil {
				t.Skip("needs " + name)
			}
			t.Parallel()
			f := newFolder(t, nil)
			self, _ := os.Executable()
			if os.Symlink(self, f.path("asyncc")) != nil {
				t.Skip("no links here")
			}
			f.env = append(f.env, "PATH="+f.dir+":"+os.Getenv("PATH"), "HOME="+f.dir, "TMPDIR="+f.dir)
			if got := f.output(name, "-c", script); got != "mermaid\n" {
				t.Errorf("got %q", got)
			}
		})
	}
}
