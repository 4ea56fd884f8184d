// `cfg` and `cfg_attr` hold wherever Rust allows them. No line of the output depends on the platform.
#![cfg(true)]
#![cfg_attr(all(), allow(dead_code, unused), doc = "text")]

#[cfg_attr(all(), derive(Debug), cfg_attr(not(false), derive(Clone, PartialEq)))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(with = a::b, default))]
struct Named<#[cfg(false)] T, #[cfg(true)] U> {
    #[cfg(false)]
    gone: T,
    #[cfg(any(unix, windows))]
    kept: U,
}

#[derive(::core::fmt::Debug)]
struct Pair(#[cfg(test)] Missing, u8, #[cfg(not(test))] u8);

#[derive(Debug, Default, Clone, Copy)]
#[repr(u8)]
enum Level {
    #[cfg(debug_assertions)]
    Trace,
    Low,
    #[cfg_attr(true, default)]
    High,
}

# [ repr ( C ) ]
struct InOrder(u8, u32, u8);

trait Speak {
    #[cfg(false)]
    fn absent(&self);
    #[cfg(false)]
    type Absent;
    fn speak(&self) -> u8;
}

impl Speak for Level {
    #[cfg(false)]
    fn speak(&self) -> u8 { 1 }
    #[cfg(true)]
    fn speak(&self) -> u8 { 2 }
}

impl Speak for Level {
    #![cfg(false)]
}

mod twice {
    #![cfg(false)]
    compile_error!("left out");
}

mod twice {
    pub fn which() -> u8 {
        #![cfg(false)]
        1
    }
    pub fn which() -> u8 {
        #![inline]
        2
    }
}

// What .aw lacks does no harm in code that is left out.
#[cfg(target_pointer_width = "16")]
#[unknown::attribute]
mod foreign {
    use other_crate::Thing;
    macro_rules! nothing { () => {} }
    static mut COUNT: *const u8 = 0;
    unsafe extern "C" { fn abs(n: i32) -> i32; }
    fn call<const N: usize>() { unsafe { abs(1) }; }
    mod no_such_file;
}

fn sum(#[cfg(false)] a: Missing, b: u8, #[allow(unused)] c: u8) -> u8 { b + c }

fn tail() -> &'static str {
    #[cfg(target_pointer_width = "64")]
    { "wide" }
    #[cfg(not(target_pointer_width = "64"))]
    { "narrow" }
}

#[cfg_attr(true, tokio::main(flavor = "current_thread"))]
async fn main() {
    let named = Named { #[cfg(false)] gone: missing(), kept: 3 };
    let Named::<i32> { #[cfg(false)] gone, #[cfg(true)] kept } = named.clone();
    println!("{named:?} {kept} {:?}", Pair(1, 2));
    println!("{} {:?} {} {}", Level::Low as u8, Level::default(), Level::Low.speak(), twice::which());
    println!("{:?} {:?} {:?}", [#[cfg(false)] 1, 2], (#[cfg(false)] 1, 2), vec![1, #[cfg(false)] missing(), #[cfg(true)] 3]);
    let pointer: fn(#[cfg(false)] u8, u8, u8) -> u8 = sum;
    let closure = |#[cfg(false)] a, b: u8| b.max(#[cfg(false)] 9, 4);
    println!("{} {} {}", pointer(#[cfg(false)] 0, 1, 2), closure(1), tail());

    let shadowed = 1;
    #[cfg(false)]
    let shadowed = 2;
    #[cfg(false)]
    fn shadowed() {}
    #[cfg(false)]
    tokio::pin!(shadowed);
    {
        #![cfg(false)]
        println!("left out");
    }
    match shadowed {
        #![allow(unreachable_patterns)]
        #[cfg(panic = "abort")]
        1 => println!("abort"),
        n => println!("{n}"),
    }
    println!("{} {} {} {}", cfg!(unix) != cfg!(windows), cfg!(debug_assertions), cfg!(all(),), std::cfg!(any()));
    println!("{} {} {}", cfg!(target_has_atomic = "ptr"), cfg!(target_os = "none"), cfg!(simulated));
    const CHOSEN: usize = if cfg!(test) { 1 } else { 2 };
    println!("{} {}", [0; CHOSEN].len(), size_of::<InOrder>());
}
