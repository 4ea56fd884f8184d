package conformance

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/driver"
)

// programBlock matches a block of Rust with any flag after the comma, and the block of output straight after it.
var programBlock = regexp.MustCompile("(?ms)^```rust(?:,(\\w+))?\n(.*?)^```\n(?:\\s*^```text\n(.*?)^```$)?")

// TestManual compiles the programs in the manual, and runs those that are shown with their output.
func TestManual(t *testing.T) {
	t.Parallel()
	pages, err := filepath.Glob(projectRoot + "/docs/*.md")
	must(t, err)
	nested, err := filepath.Glob(projectRoot + "/docs/*/*.md")
	must(t, err)
	programs := newBatch(t, toolchain(t))
	for _, page := range slices.Concat(pages, nested, []string{projectRoot + "/README.md"}) {
		text := read(t, page)
		for _, at := range programBlock.FindAllStringIndex(text, -1) {
			block := programBlock.FindStringSubmatch(text[at[0]:at[1]])
			if block[1] == "ignore" {
				continue
			}
			t.Run(fmt.Sprintf("%s:%d", filepath.Base(page), 1+strings.Count(text[:at[0]], "\n")), func(t *testing.T) {
				checkBlock(t, programs, block[1], block[2], block[3])
			})
		}
	}
}

// TestReadmeMachine checks that the README shows what `inspect` prints for its program.
func TestReadmeMachine(t *testing.T) {
	readme := read(t, projectRoot+"/README.md")
	path := filepath.Join(t.TempDir(), "main.aw")
	write(t, path, programBlock.FindStringSubmatch(readme)[2])
	machine, err := load(t, path).Inspect(driver.Text, "checksum")
	if must(t, err); !strings.Contains(readme, "```text\n"+string(machine)+"```") {
		t.Errorf("the README does not show:\n%s", machine)
	}
}

func checkBlock(t *testing.T, programs *batch, flag, code, output string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "main.aw")
	write(t, path, code)
	switch {
	case flag == "compile_fail":
		program := load(t, path)
		_, err := program.Inspect(driver.JSON, "")
		if must(t, err); !program.Diags.HasErrors() {
			t.Error("the program compiles")
		}
	case !strings.Contains(code, "fn main("):
		inspect(t, path, driver.Go)
	case output == "":
		programs.build(t, path)
	default:
		if diff := cmp.Diff(output, execute(t, programs.build(t, path)).stdout); diff != "" {
			t.Errorf("stdout (-want +got):\n%s", diff)
		}
	}
}
