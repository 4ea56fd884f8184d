// Items and variables may have the names that the emitted methods use for themselves.
use tokio::task::yield_now;

struct Guard(&'static str);

impl Drop for Guard {
    fn drop(&mut self) { state(self.0) }
}

#[allow(non_camel_case_types)]
struct none(u8);
#[allow(non_upper_case_globals)]
const output: u8 = 2;

fn state(text: &str) { println!("{text}") }
fn s(n: u8) -> u8 { n + output }
fn ready() -> bool { true }
fn cx(rt: u8, math: f64) -> f64 { rt as f64 % math }

async fn f(l: u8, at: Guard) -> none {
    yield_now().await;
    none(s(l) + at.0.len() as u8)
}

async fn finish(f: u8, s: u8) -> u8 {
    let (ready, state, dump) = (f + 1, s + 1, f + s);
    yield_now().await;
    ready + state + dump
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let _guard = Guard("main");
    let first = f(1, Guard("argument")).await.0;
    println!("{first} {} {} {}", finish(first, s(3)).await, ready(), cx(7, 4.0));
}
