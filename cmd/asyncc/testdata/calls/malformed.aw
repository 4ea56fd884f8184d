// Each line with a comment gets one error, which contains that text.
extern "go" {
    fn a() {} // `a` has a body
    fn b<T>(value: T); // cannot be generic
    fn c(value: impl Copy); // `impl Trait`
    #[go = "two words"] fn d(); // does not name anything in Go
    #[go = 3] fn e(); // malformed `go` attribute
    #[go = ".Member"] type F; // does not name anything in Go
    type G = u8; // has no definition here
    #[derive(PartialEq)] type H; // cannot be used on an extern item
    fn i(text: str); // size
}

fn main() {}
