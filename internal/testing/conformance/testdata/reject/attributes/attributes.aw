#![no_std] //~ ERROR unsupported: .aw does not support the attribute `#[no_std]`
#![no_implicit_prelude] //~ ERROR unsupported
#![feature(never_type)] //~ ERROR unsupported

#[tokio::mian] //~ ERROR cannot find attribute `tokio::mian`
async fn misspelt() {}
#[serde(default)] //~ ERROR unknown-attribute
struct Foreign;
#[tracing::instrument] //~ ERROR unsupported: crates are not supported
fn traced() {}
#[unsafe(no_mangle)] //~ ERROR unsupported
fn exported() {}
#[global_allocator] //~ ERROR unsupported
static ALLOCATOR: u8 = 0;

#[lang = "option"] //~ ERROR unknown-attribute
struct Role;
#[each(N: u8)] //~ ERROR unknown-attribute
impl Role {}
#[drops_parameters] //~ ERROR unknown-attribute
impl Role {}
#[go = "math.Sqrt"] //~ ERROR cannot be used on a function
fn not_extern() {}

#[cfg] //~ ERROR exactly one condition
fn no_condition() {}
#[cfg(unix, windows)] //~ ERROR exactly one condition
fn two_conditions() {}
#[cfg(not())] //~ ERROR exactly one condition
fn empty_not() {}
#[cfg(any(true, feature = 1))] //~ ERROR malformed `cfg` condition
fn not_text() {}
#[cfg(either(unix))] //~ ERROR malformed `cfg` condition
fn unknown_operator() {}
#[cfg_attr(unix)] //~ ERROR malformed `cfg_attr`
fn no_attribute() {}
#[cfg_attr(true, cfg_attr(true, inlin))] //~ ERROR unknown-attribute
fn nested() {}
#[cfg(false)]
fn still_parsed() { let = 1; } //~ ERROR syntax

#[inline] //~ ERROR cannot be used on a struct
struct Inlined;
#[inline(sometimes)] //~ ERROR malformed `inline`
fn undecided() {}
#[derive] //~ ERROR malformed `derive`
struct Underived;
#[derive(other::Debug)] //~ ERROR unresolved-name
struct Elsewhere;
#[trait_variant::make(Second: Send)] //~ ERROR unsupported
trait First {}
#[derive(Clone)] //~ ERROR cannot be used on a function
fn derived() {}
#[non_exhaustive] //~ ERROR cannot be used on a trait
trait Open {}
#[test] //~ ERROR cannot be used on a struct
struct Tested;
#[repr(packed)] //~ ERROR unsupported
struct Packed(u8);
#[repr(u8)] //~ ERROR cannot be used on a struct
struct Small(u8);
#[repr(u8)]
#[repr(u16)] //~ ERROR conflicts
enum Twice { A }
#[repr(u8)] //~ ERROR without variants
enum Empty {}
enum Undefaulted {
    #[default] //~ ERROR needs `#[derive(Default)]`
    A,
}

#[tokio::main]
fn plain() {} //~ ERROR needs an `async fn`
#[tokio::main(flavour = "current_thread")] //~ ERROR invalid option
async fn unknown_option() {}
#[tokio::main(worker_threads = 1, worker_threads = 2)] //~ ERROR more than once
async fn repeated_option() {}
#[tokio::main(flavor = "local")] //~ ERROR unsupported
async fn local() {}

fn parameter(#[cold] _n: u8) {} //~ ERROR cannot be used on a parameter

fn statements() {
    let mut n = 0;
    #[cfg(unix)] n += 1; //~ ERROR cannot have attributes
    let _ = (#[cfg(unix)] 1); //~ ERROR cannot have attributes
    let _ = #[cfg(unix)] 1; //~ ERROR found an attribute
    let _ = { #![cfg(false)] 1 }; //~ ERROR cannot remove
    let _ = cfg!(); //~ ERROR exactly one condition
    main(); //~ ERROR unsupported: calling `main`
}

#[tokio::main]
async fn main() {}
