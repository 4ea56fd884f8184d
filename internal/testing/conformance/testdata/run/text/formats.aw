// Every kind of placeholder, on every kind of primitive.
use std::fmt::{self, Write};

struct Celsius(f64);

impl fmt::Display for Celsius {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match f.precision() {
            Some(digits) => write!(f, "{:.*}°C", digits, self.0),
            None if f.alternate() => f.write_str("warm"),
            None => f.pad(&format!("{}°C", self.0)),
        }
    }
}

fn log(prefix: &str, text: fmt::Arguments) {
    println!("[{prefix}] {text}");
}

fn main() -> fmt::Result {
    println!("[{:5}] [{:<5}] [{:^5}] [{:>+5}] [{:05}] [{:*^+8}] [{:<05}]", 42, 42, 42, 42, -42, 42, 7);
    println!("{:x} {:#X} {:#010b} {:o} {:#o} {:x} {:#06x}", 255, 255, 5u8, 8, 8, -1i16, 171);
    println!("{} {} {:?} {:02x?} {:X?}", i64::MIN, u64::MAX, -5i8, [1u8, 171], (-1i8, 10));
    println!("[{:6}] [{:>6}] [{:é^7.2}] [{:3}] [{:>6}] [{:8?}]", "añb", "añb", "añb", 'x', true, "q");
    let (width, digits) = (9, 2);
    println!("[{:width$.digits$}] [{:>1$}] [{0:+.0}] [{:8.3e}]", 2.5f64, 4, 1234.5678f64);
    for x in [0.0, -0.0, 1.0, 0.1 + 0.2, 1e15, 1e16, 1e-4, 9.9e-5, 123456789.125, 1e21, f64::INFINITY, f64::NAN] {
        println!("{x} {x:?} {x:e} {x:.2} {x:+08.1?}");
    }
    println!("{} {:?} {:?} {:.10} {:?}", 0.1f32, 16777216f32, 1e-4f32, 0.1f32, f32::MAX);
    println!("{:.0} {:.0} {:.1} {:.2}", 0.5, 1.5, 0.25, 1.005);
    println!("{:?} {:?} {:?} {:?} {:?}", "tab\t\"q\" 'a' \\ \u{0} \u{7f} e\u{301} ☃", '\'', '"', '\n', ());
    println!("[{}] [{:.1}] [{:#}] [{:>9}] {{}}", Celsius(21.55), Celsius(21.56), Celsius(0.0), Celsius(3.5));
    let mut text = String::new();
    write!(text, "{}-", 1)?;
    writeln!(&mut text, "{:?}", Some("two"))?;
    text.write_char('!')?;
    log("note", format_args!("{text:?} has {} bytes", text.len()));
    Ok(())
}
