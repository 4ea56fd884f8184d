package main

import "testing"

func TestViewFlags(t *testing.T) {
	const echo = `async fn main() { println!("got {}", std::env::args().skip(1).collect::<Vec<_>>().join("|")); }`
	f := newFolder(t, map[string]string{"hello.aw": hello, "echo.aw": echo, "bad.aw": faulty, "lib.aw": "pub async fn alone() {}"})
	f.expect("asyncc inspect hello.aw greet --format rust", 0, "impl Future for GreetFuture", "")
	f.expect("asyncc inspect hello.aw --sizes", 0, "AwaitingGreet holds `greet`", "")
	f.expect("asyncc inspect lib.aw --format html", 0, `"name":"alone"`, "")
	f.expect("asyncc inspect echo.aw --format html --run --arg a,b --arg=-c", 0, `"text":"got a,b|-c\n"`, "")

	f.expect("asyncc inspect hello.aw absent --format dot", 2, "", "no async function `absent`")
	f.expect("asyncc inspect hello.aw --sizes --format json", 2, "", "--sizes is a format of its own")
	f.expect("asyncc inspect hello.aw --run", 2, "", "--run needs --format html")
	f.expect("asyncc inspect hello.aw --format html --arg x", 2, "", "--arg needs --run")
	f.expect("asyncc inspect bad.aw --format html --run -o bad.html", 1, "", "mismatched types")
	f.expectFiles("bad.aw echo.aw hello.aw lib.aw")
}
