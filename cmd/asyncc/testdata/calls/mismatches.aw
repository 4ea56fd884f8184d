// Each line with a comment gets one error, which contains that text.
extern "go" {
    #[go = "strings.Repeat"] fn a(s: &str, n: i32) -> String; // the parameter `n` is `i32`, but `strings.Repeat` takes `int`
    #[go = "strings.Repeat"] fn b(s: &str) -> String; // this would match: `fn b(s: &str, count: isize) -> String;`
    #[go = "strconv.Atoi"] fn c(s: &str) -> isize; // `fn c(s: &str) -> Result<isize, go::Error>;`
    #[go = "strings.ToUpper"] fn d(s: &str) -> Result<String, go::Error>; // needs an `error` as the last result
    #[go = "strconv.Atoi"] fn e(s: &str) -> Result<isize, u8>; // the error must be `go::Error` or `String`
    #[go = "strconv.Atoi"] fn f(s: &str) -> Result<u8, String>; // `u8` does not match `int`
    #[go = "os.Getpid"] fn g(); // `g` returns nothing, but `os.Getpid` gives `int`
    #[go = "strings.toUpper"] fn h(s: &str) -> String; // did you mean `ToUpper`?
    #[go = "http.Get"] fn i(); // write the whole import path
    #[go = "example.com/absent.F"] fn j(); // cannot use the Go package `example.com/absent`
    #[go = "-toolexec=x.F"] fn k(); // that is not an import path
    #[go = "internal/abi.FuncPCABI0"] fn l(); // it is internal
    fn canceled(); // did you mean `Cancelled`?
    #[go = "slices.Sort"] fn m(v: &mut [i64]); // `slices.Sort` is generic in Go
    #[go = "strings.Join"] fn n(v: &[u8], s: &str) -> String; // an element is `u8` here and `string` in Go
    #[go = "image.Pt"] fn o(x: i64, y: i64) -> Narrow; // the field `y` is `u8` here and `int` in Go
    #[go = "image.Pt"] fn p(x: i64, y: i64) -> Deep; // `image.Point` has no exported field like `z`
    #[go = "fmt.Sprint"] fn q(v: Guard) -> String; // `Guard` has a destructor
    #[go = "fmt.Sprint"] fn r(v: Rc<u8>) -> String; // `Rc<u8>` cannot cross
    #[go = "strconv.Itoa"] fn wide(n: i128) -> String; // has no 128-bit integers
    #[go = "bytes.Clone"] fn wides(v: &mut [u128]) -> Vec<u8>; // has no 128-bit integers
    #[go = "fmt.Sprint"] fn s(v: Shape) -> String; // only an enum of variants without fields
    #[go = "strings.ToUpper"] fn t(s: Option<&str>) -> String; // `None` needs a Go type that can be nil
    #[go = "strings.ToUpper"] fn u(s: &mut String) -> String; // Go can change only what it takes by pointer
    #[go = "strings.Builder"] type Builder;
    #[go = ".len"] fn v(b: Builder) -> isize; // did you mean `Len`?
    #[go = ".Len"] fn w() -> isize; // the first parameter is the receiver
    #[go = "strings.ToUpper"] fn x(b: Builder) -> String; // `Builder` stands for `strings.Builder`
    #[go = "math.MaxInt64"] fn y() -> u8; // `y` returns `u8`, but `math.MaxInt64` gives `int`
    #[go = "strings.ToUpper"] type NoType; // `strings.ToUpper` is not a type
    #[go = "fmt.Sprint"] fn z(v: NoType) -> String;
}

struct Narrow { x: i64, y: u8 }
struct Deep { z: i64 }
enum Shape { Circle(f64) }
struct Guard;

impl Drop for Guard {
    fn drop(&mut self) {}
}

fn main() {}
