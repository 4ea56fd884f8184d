// Calls Go in every way that the manual describes. helper.go is beside it.
extern "go" {
    #[go = "strings.ToUpper"] fn to_upper(s: &str) -> String;
    #[go = "strings.Repeat"] fn repeat(s: &str, n: i64) -> String;
    #[go = "strings.Fields"] fn fields(s: &str) -> Vec<String>;
    #[go = "strings.Join"] fn join(parts: &[&str], sep: &str) -> String;
    #[go = "strings.Cut"] fn cut(s: &str, sep: &str) -> Option<(String, String)>;
    #[go = "strconv.Atoi"] fn atoi(s: &str) -> Result<isize, go::Error>;
    #[go = "strconv.ParseFloat"] fn parse_float(s: &str, bits: isize) -> Result<f64, String>;
    #[go = "os.LookupEnv"] fn lookup_env(name: &str) -> Option<String>;
    #[go = "os.Chdir"] fn chdir(name: &str) -> Result<(), go::Error>;
    #[go = "os.WriteFile"] async fn write_file(name: &str, data: &[u8], mode: u32) -> Result<(), go::Error>;
    #[go = "os.ReadFile"] async fn read_file(name: &str) -> Result<Vec<u8>, go::Error>;
    #[go = "os.ErrNotExist"] fn not_exist() -> go::Error;
    #[go = "errors.Is"] fn is(error: go::Error, target: go::Error) -> bool;
    #[go = "fmt.Sprintf"] fn sprintf(format: &str, a: i64, b: &str, c: &Inner) -> String;
    #[go = "fmt.Println"] fn go_println(a: &str) -> Result<isize, go::Error>;
    #[go = "path.Join"] fn path_join(parts: &[&str]) -> String;
    #[go = "crypto/sha256.Sum256"] fn sum(data: &[u8]) -> [u8; 32];
    #[go = "encoding/json.Marshal"] fn marshal(v: &Outer) -> Result<Vec<u8>, go::Error>;
    #[go = "encoding/json.Unmarshal"] fn unmarshal(data: &[u8], v: &mut Outer) -> Result<(), go::Error>;
    #[go = "sort.Ints"] fn sort_ints(v: &mut [isize]);
    #[go = "sort.Strings"] fn sort_strings(v: &mut [String]);
    #[go = "time.Sleep"] async fn go_sleep(d: Duration);
    #[go = "time.ParseDuration"] fn parse_duration(s: &str) -> Result<Duration, go::Error>;
    #[go = "math.Pi"] fn pi() -> f32;
    #[go = "math.MaxUint64"] fn max() -> u64;
    #[go = "unicode.ToUpper"] fn upper(c: char) -> char;

    #[go = "strings.Builder"] type Builder;
    #[go = "strings.Builder"] fn new_builder() -> Builder;
    #[go = ".WriteString"] fn write(b: Builder, s: &str) -> Result<isize, go::Error>;
    #[go = ".String"] fn text(b: &Builder) -> String;
    #[go = "sync.Map"] type Map;
    #[go = "sync.Map"] fn new_map() -> Map;
    #[go = ".Store"] fn store(map: Map, key: &str, value: i64);
    #[go = ".Load"] fn load(map: Map, key: &str) -> Option<i64>;
    #[go = "encoding/json.Unmarshal"] fn decode(data: &[u8], into: &mut GoRect) -> Result<(), String>;
    #[go = "time.Time"] type Time;
    #[go = "time.Unix"] fn unix(s: i64, n: i64) -> Time;
    #[go = ".UTC"] fn utc(t: Time) -> Time;
    #[go = ".Weekday"] fn weekday(t: Time) -> Day;
    #[go = "*regexp.Regexp"] type Regexp;
    #[go = "regexp.Compile"] fn compile(s: &str) -> Result<Regexp, go::Error>;
    #[go = ".FindAllStringSubmatch"] fn find(r: Regexp, s: &str, n: isize) -> Vec<Vec<String>>;
    #[go = "io.Reader"] type Reader;
    #[go = "strings.NewReader"] fn reader(s: &str) -> Reader;
    #[go = ".Read"] async fn read(r: Reader, buffer: &mut [u8]) -> Result<isize, go::Error>;
    #[go = "net/url.Parse"] fn parse_url(s: &str) -> Result<Url, go::Error>;
    #[go = "image.Rect"] fn rect(a: isize, b: isize, c: isize, d: isize) -> Rect;
    #[go = ".Dx"] fn dx(r: GoRect) -> isize;
    #[go = "image.Rectangle"] type GoRect;
    #[go = "image.Rectangle"] fn to_go(r: Rect) -> GoRect;

    async fn wait_for(name: &str, d: Duration) -> Result<String, go::Error>;
    async fn cancelled() -> String;
    async fn meet() -> bool;
    async fn boom(n: i64) -> i64;
    fn range(func: i64, chan: Option<i64>, go: &mut i64) -> Option<i64>;
    #[go = "counter"] fn set_counter(n: i64);
    #[go = "counter"] fn counter() -> i64;
}

#[derive(Debug)] struct Url { host: String, raw_query: String }
#[derive(Debug, Clone, Copy)] struct Point { x: isize, y: isize }
#[derive(Debug, Clone, Copy)] struct Rect { min: Point, max: Point }
#[derive(Debug)] enum Day { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }
#[derive(Debug, Default)] struct Inner { user_id: u32, tags: Vec<String> }
#[derive(Debug, Default)] struct Outer { name: String, inner: Inner, next: Option<Box<Outer>>, score: Option<f64>, pair: (u8, bool) }

async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let strings = to_upper("héllo");
    println!("{strings} {:?} {}", fields(" a b  c"), join(&["x", "y"], "-"));
    println!("{:?} {:?}", cut("a=b", "="), cut("ab", "="));
    println!("{:?} {:?} {:?}", atoi("12"), atoi("x"), parse_float("z", 64));
    println!("{:?} {:?}", lookup_env("NOPE"), chdir("/nope").map_err(|e| is(e, not_exist())));
    write_file("out.txt", b"data", 0o644).await?;
    println!("{:?}", read_file("out.txt").await?);
    go_println("from Go")?;
    println!("{} {}", sprintf("%d %q %+v", 1, "b", &Inner::default()), path_join(&["a", "..", "b"]));
    println!("{:x}", sum(b"abc")[0]);
    let mut outer = Outer::default();
    unmarshal(br#"{"name":"n","inner":{"user_id":3,"tags":["t"]},"next":{"name":"m","score":1.5}}"#, &mut outer)?;
    println!("{outer:?}\n{}", String::from_utf8(marshal(&outer)?)?);
    let (mut v, mut w) = (vec![3, 1, 2], vec!["b".to_string(), "a".to_string()]);
    sort_ints(&mut v); sort_strings(&mut w);
    println!("{v:?} {w:?} {:?} {} {} {}", parse_duration("1.5s"), pi(), max(), upper('é'));
    let b = new_builder(); write(b, "ab")?; write(b, "c")?;
    println!("{} {:?} {:?}", text(&b), b, weekday(utc(unix(0, 0))));
    println!("{:?} {:?}", find(compile("(a)(b)?")?, "ab a", -1), compile("(").unwrap_err());
    let (map, mut decoded) = (new_map(), to_go(rect(0, 0, 0, 0)));
    store(map, "a", 1);
    decode(br#"{"Max":{"X":9}}"#, &mut decoded)?;
    println!("{:?} {:?} {}", load(map, "a"), load(map, "b"), dx(decoded));
    let mut buffer = [0u8; 4];
    let r = reader("hello");
    println!("{:?} {buffer:?}", read(r, &mut buffer).await);
    println!("{:?} {:?} {}", parse_url("x://h/p?q=1")?, rect(1, 2, 3, 4), dx(to_go(rect(1, 2, 6, 4))));
    println!("{:?}", join!(meet(), meet()));
    println!("{:?}", timeout(Duration::from_millis(10), wait_for("slow", Duration::from_secs(100))).await);
    println!("{:?} {:?}", wait_for("quick", Duration::from_millis(1)).await, cancelled().await);
    println!("{:?}", spawn(boom(3)).await.unwrap_err().is_panic());
    println!("{:?}", spawn(async { repeat("a", -1) }).await.unwrap_err().is_panic());
    let mut n = 1;
    println!("{:?} {:?} {n}", range(1, Some(2), &mut n), range(1, None, &mut n));
    set_counter(4); let f = counter; let g: fn() -> i64 = counter;
    println!("{} {} {:?}", f(), g(), ["a"].into_iter().map(to_upper).collect::<Vec<_>>());
    let _ = timeout(Duration::from_millis(1), go_sleep(Duration::from_secs(100))).await;
    Ok(())
}
