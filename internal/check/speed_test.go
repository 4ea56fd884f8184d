package check

import (
	"fmt"
	"strings"
	"testing"
)

const smallProgram = `
async fn price(item: u32) -> u32 {
    sleep(Duration::from_millis(10)).await;
    item * 3
}

async fn main() {
    let (a, b) = join!(price(1), price(2));
    let prices: Vec<u32> = vec![a, b].iter().map(|p| p + 1).collect();
    println!("total {} of {prices:?}", a + b);
}`

func benchmarkProgram(b *testing.B, text string) {
	for b.Loop() {
		if _, diags := checkText("bench.aw", text); len(diags.Items) > 0 {
			b.Fatal(render(diags))
		}
	}
}

func BenchmarkSmallProgram(b *testing.B) { benchmarkProgram(b, smallProgram) }

// BenchmarkGrowth has programs that are long in one way each. Ten times the size should take ten times as long.
func BenchmarkGrowth(b *testing.B) {
	shapes := []struct{ name, before, repeated, after string }{
		{"functions", "", "fn f%[1]d(v: &[u32]) -> u32 { v.iter().filter(|n| **n > %[1]d).sum() }\n", ""},
		{"locals", "fn main() { let x = 0;\n", "let x%[1]d = x + %[1]d; let x = x%[1]d; println!(\"{x}\");\n", "}"},
		{"awaits", "async fn f(n: u32) -> u32 { n } async fn main() { let mut t = 0;\n", "t += f(%d).await;\n", "}"},
		{"arms", "fn f(n: u32) -> Option<u32> { match n {\n", "%[1]d => Some(%[1]d),\n", "_ => None } }"},
		{"types", "trait T { fn t(&self) {} }\n", "#[derive(Clone, Debug)] struct S%[1]d(u8); impl T for S%[1]d {}\n", ""},
		{"impls", "struct S;\n", "struct S%[1]d; impl From<S%[1]d> for S { fn from(_: S%[1]d) -> S { S } }\n", ""},
	}
	for _, shape := range shapes {
		for _, size := range []int{1000, 10000} {
			var text strings.Builder
			for i := range size {
				fmt.Fprintf(&text, shape.repeated, i)
			}
			b.Run(fmt.Sprintf("%s/%d", shape.name, size),
				func(b *testing.B) { benchmarkProgram(b, shape.before+text.String()+shape.after) })
		}
	}
}
