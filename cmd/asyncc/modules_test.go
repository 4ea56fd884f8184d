package main

import (
	"runtime"
	"testing"
)

func TestPathAttribute(t *testing.T) {
	t.Parallel()
	// Each file declares a name of its own, so the program checks only if each module is read from the right one.
	newFolder(t, map[string]string{
		"p.aw": `mod plain;
			#[cfg_attr(true, path = "far/named.txt")] mod named;
			#[path = "far"] mod inline { pub mod child; }
			mod absent;
			mod absent { pub struct Here; }
			use {absent::Here, inline::child::Child, named::child::Child as Again, plain::{beside::Beside, inner::below::Below}};
			fn main() { #[path = "beside.aw"] mod local; let _ = local::Beside; }`,
		"plain.aw":             `#[path = "beside.aw"] pub mod beside; pub mod inner { #[path = "other.aw"] pub mod below; }`,
		"beside.aw":            "pub struct Beside;",
		"plain/inner/other.aw": "pub struct Below;",
		"far/named.txt":        "pub mod child;",
		"far/child.aw":         "pub struct Child;",
		"absent.aw":            "#![cfg(false)]\nfn faulty() { missing() }",
	}).expect("asyncc check p.aw", 0, "", "")
}

func TestFaultyModuleFiles(t *testing.T) {
	t.Parallel()
	for code, message := range map[string]string{
		`#[path = "p.aw"] mod again;`:  "circular modules: p.aw -> p.aw",
		`mod back;`:                    "circular modules: p.aw -> back.aw -> p.aw",
		`#[path = "none.aw"] mod one;`: "cannot read the file for module `one`",
		`#[path] mod back;`:            "malformed `path` attribute",
		`fn f() { mod back; }`:         "a module inside a block needs `#[path]`",
		`mod both;`:                    "module `both` has two files",
	} {
		newFolder(t, map[string]string{
			"p.aw": "fn main() {}\n" + code, "back.aw": `#[path = "./p.aw"] mod root;`, "both.aw": "", "both/mod.aw": "",
		}).expect("asyncc check p.aw", 1, "", message)
	}
}

func TestCfgFollowsTheTarget(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{
		"p.aw": `#[cfg(all(windows, target_family = "windows", target_os = "windows", target_arch = "aarch64"))] fn main() { on_windows }
			#[cfg(all(unix, target_os = "macos", target_vendor = "apple", target_arch = "aarch64"))] fn main() { on_macos }`,
		"here.aw": `fn main() { println!("{}", cfg!(windows)); }`,
		"goenv":   "GOOS=darwin\n",
	})
	f.env = append(f.env, "GOENV=goenv", "GOOS=", "GOARCH=arm64")
	f.expect("asyncc check p.aw", 1, "", "`on_macos`")
	f.env = append(f.env, "GOOS=windows")
	for _, command := range []string{"check", "build", "gen", "inspect"} {
		f.expect("asyncc "+command+" p.aw", 1, "", "`on_windows`")
	}
	if runtime.GOOS != "windows" {
		f.expect("asyncc run here.aw", 0, "false\n", "")
	}
}

func TestCheckTakesAFileOfTestsAsSuch(t *testing.T) {
	t.Parallel()
	const generic = "pub async fn same<T>(value: T) -> T { tokio::task::yield_now().await; value }\n"
	f := newFolder(t, map[string]string{
		"tests.aw":   generic + "#[tokio::test] async fn passes() { same(1).await; }",
		"faulty.aw":  "#[cfg(test)] mod tests { #[test] fn fails() { missing() } }",
		"package.aw": generic + "#[cfg(test)] fn unused() { missing() }",
	})
	f.expect("asyncc check tests.aw --deny warnings", 0, "", "")
	f.expect("asyncc gen tests.aw", 1, "", "Go cannot call `same`")
	f.expect("asyncc check faulty.aw", 1, "", "`missing`")
	f.expect("asyncc check package.aw", 1, "", "Go cannot call `same`")
}

func TestLoneCarriageReturn(t *testing.T) {
	t.Parallel()
	for text, message := range map[string]string{
		"// a\r b\nfn main() {\r x }\n":       "a.aw:2:14\n",
		"/// a\r b\nfn main() {}\n":           "a doc comment cannot hold a carriage return",
		"/** a\r b */\nfn main() {}\n":        "a doc comment cannot hold a carriage return",
		"fn main() { \"a\rb\"; }\n":           "a carriage return in a literal",
		"fn main() { r\"a\rb\"; }\n":          "a carriage return in a literal",
		"//// \r\n/* \r */ fn main() { x }\n": "a.aw:2:21\n",
	} {
		newFolder(t, map[string]string{"a.aw": text}).expect("asyncc check a.aw", 1, "", message)
	}
}
