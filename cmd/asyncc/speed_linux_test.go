package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"text/template"
	"time"
)

var growthSize = flag.Int("size", 1000, "the smaller size of BenchmarkGrowth; the larger is ten times that")

// The verb in these programs is for a number that makes each new to Go's build cache.
const (
	smallProgram = `async fn price(item: u32) -> u32 {
    sleep(Duration::from_millis(10)).await;
    item * 3
}

async fn main() {
    let mut prices = Vec::new();
    for item in 0..3 { prices.push(price(item).await); }
    println!("%d {prices:?}");
}`
	helloInGo   = "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(\"hello %d\") }\n"
	callingWork = `async fn main() { println!("%d {}", work(std::env::args().count() as u64).await); }`
)

// measure reports the cost of a command and the processes that it starts. It runs in a folder with the files of each round.
func measure(b *testing.B, files func() map[string]string, name string, args ...string) {
	dir := b.TempDir()
	var cpu time.Duration
	var peakKB int64
	for b.Loop() {
		for name, text := range files() {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
				b.Fatal(err)
			}
		}
		os.Remove(filepath.Join(dir, "out")) // Go does not link an output that is up to date.
		cmd := exec.CommandContext(b.Context(), name, args...)
		cmd.Dir = dir
		cmd.Env = append(cmd.Environ(), "ASYNCC_TEST_AS_COMMAND=1", "CGO_ENABLED=0")
		if output, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, output)
		}
		cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		peakKB = max(peakKB, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	}
	b.ReportMetric(cpu.Seconds()*1000/float64(b.N), "cpu-ms")
	b.ReportMetric(float64(peakKB)/1024, "peak-MB")
}

func measureAsyncc(b *testing.B, command string, program func() string) {
	self, err := os.Executable()
	if err != nil {
		b.Fatal(err)
	}
	measure(b, func() map[string]string { return map[string]string{"out.aw": program()} }, self, command, "out.aw")
}

func edited(text string) string { return fmt.Sprintf(text, time.Now().UnixNano()) }

func unchanged(text string) string { return fmt.Sprintf(text, 0) }

// BenchmarkSmall compares a ten-line program with hello world in Go, built with the flags that asyncc uses.
func BenchmarkSmall(b *testing.B) {
	b.Run("check", func(b *testing.B) { measureAsyncc(b, "check", func() string { return unchanged(smallProgram) }) })
	for _, source := range []struct {
		name string
		text func(string) string
	}{{"edited", edited}, {"unchanged", unchanged}} {
		b.Run(source.name+"/build", func(b *testing.B) { measureAsyncc(b, "build", func() string { return source.text(smallProgram) }) })
		b.Run(source.name+"/go", func(b *testing.B) {
			files := func() map[string]string {
				return map[string]string{"go.mod": "module hello\n\ngo 1.26\n", "main.go": source.text(helloInGo)}
			}
			measure(b, files, "go", "build", "-buildvcs=false", "-trimpath", "-gcflags=-dwarf=false -l=4", "-ldflags=-s -w", "-o", "out")
		})
	}
}

// BenchmarkOrdinary checks 10,000 lines.
func BenchmarkOrdinary(b *testing.B) {
	module, err := os.ReadFile(filepath.Join("testdata", "ordinary.aw"))
	if err != nil {
		b.Fatal(err)
	}
	var text strings.Builder
	for i := range 200 {
		fmt.Fprintf(&text, "mod m%d { %s} ", i, module)
	}
	measureAsyncc(b, "check", func() string { return text.String() + "async fn main() { m0::serve(3).await; }" })
}

// BenchmarkGrowth has programs that are long in one way each. Ten times the size should cost ten times as much.
func BenchmarkGrowth(b *testing.B) {
	const file = "growth.tmpl"
	all := template.New(file).Funcs(template.FuncMap{"next": func(n int) int { return n + 1 }})
	shapes := template.Must(all.ParseFiles(filepath.Join("testdata", file))).Templates()
	shapes = slices.DeleteFunc(shapes, func(shape *template.Template) bool { return shape == all })
	slices.SortFunc(shapes, func(x, y *template.Template) int { return strings.Compare(x.Name(), y.Name()) })
	for _, command := range []string{"check", "build"} {
		for _, shape := range shapes {
			for _, size := range []int{*growthSize, *growthSize * 10} {
				b.Run(fmt.Sprintf("%s/%s/%d", command, shape.Name(), size), func(b *testing.B) {
					var text strings.Builder
					if err := shape.Execute(&text, size); err != nil {
						b.Fatal(err)
					}
					measureAsyncc(b, command, func() string { return text.String() + edited(callingWork) })
				})
			}
		}
	}
}
