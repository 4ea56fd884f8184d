// Each `show` is recorded with the value that its comment gives.
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::fmt::{self, Debug, Formatter};
use std::rc::Rc;
use std::sync::atomic::AtomicI32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

struct Point { x: i8, y: f32 }
struct Unit;
enum Shape { Dot, Line(Point, u64), Named { name: String } }
enum Level { Low = -5, High = 70000 }
struct Node { next: Option<Rc<RefCell<Node>>> }

struct Loud(u8);
impl Debug for Loud {
    fn fmt(&self, _: &mut Formatter<'_>) -> fmt::Result { panic!("the program's code was run") }
}

async fn show<T>(value: T) {
    tokio::task::yield_now().await;
    std::hint::black_box(&value);
}

async fn main() {
    show((-3i16, u64::MAX, true, 'é', 1.0f64, ())).await; // (-3, 18446744073709551615, true, 'é', 1.0, ())
    show((u128::MAX, -1i128 << 64)).await; // (340282366920938463463374607431768211455, -18446744073709551616)
    show("a\"\n</script>").await; // "a\"\n</script>"
    show("é".repeat(40)).await; // "éééééééééééééééééééééééééééééééé"…
    show((Point { x: -1, y: 0.1 }, Unit)).await; // (Point { x: -1, y: 0.1 }, Unit)
    show([Shape::Dot, Shape::Line(Point { x: 1, y: 2.0 }, 3)]).await; // [Dot, Line(Point { x: 1, y: 2.0 }, 3)]
    show(&Shape::Named { name: "n".to_string() }).await; // Named { name: "n" }
    show([Level::Low, Level::High]).await; // [Low, High]
    show((Some(Box::new(1)), None::<&u8>, Some(2), Err::<u8, &str>("e"))).await; // (Some(1), None, Some(2), Err("e"))
    show((0..100).collect::<Vec<u8>>()).await; // [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, … 90 more]
    show((HashMap::from([("k", vec![1])]), HashSet::from([2]))).await; // ({"k": [1]}, {2})
    show((0..99).rev().collect::<BTreeSet<u8>>()).await; // {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, … 89 more}
    show((BTreeMap::from([(2, 'b'), (1, 'a')]), BTreeMap::<u8, u8>::new())).await; // ({1: 'a', 2: 'b'}, {})
    let mut queue = VecDeque::from([2, 3]);
    queue.push_front(1);
    show(queue).await; // [1, 2, 3]
    show((Arc::new(Mutex::new(4)), Rc::<str>::from("s"), AtomicI32::new(-6))).await; // (Mutex(4), "s", -6)
    show((Duration::from_millis(1500), Duration::from_micros(20), 1..4)).await; // (1.5s, 20µs, Range { start: 1, end: 4 })
    show(Box::new(Loud(7)) as Box<dyn Debug>).await; // Loud(7)
    show(tokio::sync::Notify::new()).await; // Notify
    let ring = Rc::new(RefCell::new(Node { next: None }));
    ring.borrow_mut().next = Some(ring.clone());
    show(ring).await; // RefCell(Node { next: Some(RefCell(Node { next: Some(*
}
