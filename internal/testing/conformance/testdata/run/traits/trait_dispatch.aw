// Static and dynamic calls, overloaded places, and the order in which their operands run.

use std::ops::{Add, Deref, DerefMut, Index, IndexMut, Neg};

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

fn say<T>(label: &str, value: T) -> T {
    println!("{label}");
    value
}

/// Polls a future at most `count` times, and drops it.
fn polls<F: Future>(count: usize, future: F) {
    println!("-- {count} polls");
    let mut future = std::pin::pin!(future);
    let mut cx = std::task::Context::from_waker(std::task::Waker::noop());
    for _ in 0..count {
        if future.as_mut().poll(&mut cx).is_ready() {
            println!("ready");
            return;
        }
    }
    println!("cancel");
}

struct Spy<T>(T);

impl<T> Deref for Spy<T> {
    type Target = T;

    fn deref(&self) -> &T {
        say("deref", &self.0)
    }
}

impl<T> DerefMut for Spy<T> {
    fn deref_mut(&mut self) -> &mut T {
        say("deref_mut", &mut self.0)
    }
}

struct Grid([i32; 4]);

impl Index<(usize, usize)> for Grid {
    type Output = i32;

    fn index(&self, (row, column): (usize, usize)) -> &i32 {
        say("index", &self.0[row * 2 + column])
    }
}

impl IndexMut<(usize, usize)> for Grid {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut i32 {
        say("index_mut", &mut self.0[row * 2 + column])
    }
}

impl Add<&D> for D {
    type Output = D;

    fn add(self, other: &D) -> D {
        D(other.0)
    }
}

impl Neg for D {
    type Output = D;

    fn neg(self) -> D {
        D("negated")
    }
}

impl PartialEq for D {
    fn eq(&self, other: &D) -> bool {
        self.0 == other.0
    }
}

trait Named {
    fn name(&self) -> String {
        "nameless".into()
    }
}

trait Counter: Named {
    fn step(&mut self) -> u32;

    fn twice(&mut self) -> String {
        format!("{} {} {}", self.name(), self.step(), self.step())
    }
}

impl Named for u32 {}

impl Counter for u32 {
    fn step(&mut self) -> u32 {
        *self += 1;
        *self
    }
}

impl<C: Counter + ?Sized> Named for (u8, Box<C>) {
    fn name(&self) -> String {
        format!("wrapped {}", self.1.name())
    }
}

struct Countdown(u32);

impl IntoFuture for Countdown {
    type Output = u32;
    type IntoFuture = std::future::Ready<u32>;

    fn into_future(self) -> Self::IntoFuture {
        say("into_future", std::future::ready(self.0))
    }
}

fn main() {
    let mut grid = Spy(Grid([0; 4]));
    grid[say("at", (0, 1))] = say("value", 4);
    grid[say("at", (1, 1))] += say("value", grid[(0, 1)]);
    let mut pair = Spy(Spy((1, vec![2])));
    (**pair).0 += 1;
    (**pair).1.push(say("argument", 3));
    let (a, ref b) = **pair;
    println!("{a} {b:?} {:?}", grid.0.0);
    let sum = -(D("left") + &D("right"));
    println!("{}", D("x") == D("y") || sum != D("z"));

    let mut n = 5u32;
    let counter: &mut dyn Counter = &mut n;
    println!("{}", counter.twice());
    let named: &dyn Named = counter;
    println!("{} {n}", { named.name() });
    let boxed: Box<dyn Counter> = Box::new(n);
    println!("{}", (1, boxed).name());
    let steps: [fn(&mut u32) -> u32; 2] = [Counter::step, |n| *n * 2];
    println!("{:?}", steps.map(|step| step(&mut n)));
    polls(1, async { println!("{}", Countdown(3).await) });
}
