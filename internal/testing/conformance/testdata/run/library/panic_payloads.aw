// A panic's payload keeps its type and is dropped once, and the library panics with Rust's messages and their types.
use std::any::Any;
use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
use std::hint::black_box;
use std::ops::Bound;
use std::panic::{AssertUnwindSafe, catch_unwind, panic_any, resume_unwind};
use std::sync::{LazyLock, Once};
use std::thread;

#[derive(Debug)]
struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {} {}", self.0, thread::panicking()); }
}

fn show(payload: Box<dyn Any + Send>) {
    match (payload.downcast_ref::<&str>(), payload.downcast_ref::<String>()) {
        (Some(text), _) => println!("&str {text}"),
        (_, Some(text)) => println!("String {text}"),
        _ => println!("{:?}", payload.downcast_ref::<Noisy>()),
    }
}

fn fails<T>(body: impl FnOnce() -> T) {
    match catch_unwind(AssertUnwindSafe(body)) { Ok(_) => println!("no panic"), Err(payload) => show(payload) }
}

fn payloads() {
    fails(|| { let _local = Noisy(0); panic_any(Noisy(1)) });
    fails(|| resume_unwind(catch_unwind(|| panic_any(Noisy(2))).unwrap_err()));
    fails(|| panic_any("plain"));
    fails(|| panic_any(String::from("owned")));
    show(thread::spawn(|| panic_any(Noisy(3))).join().unwrap_err());
    fails(|| thread::scope(|scope| drop(scope.spawn(|| panic_any(Noisy(4))))));
    fails(|| thread::scope(|scope| show(scope.spawn(|| panic_any(Noisy(5))).join().unwrap_err())));
    fails(|| panic!("{}", black_box(1)));
    fails(|| panic!("{}", "literal"));
    fails(|| unreachable!("here"));
    fails(|| todo!());
    fails(|| assert_eq!(black_box(1), 2));
    fails(|| None::<u8>.unwrap());
    fails(|| None::<u8>.expect("absent"));
    fails(|| Err::<u8, _>(Noisy(6)).unwrap());
    fails(|| 1 / black_box(0));
}

fn sequences() {
    let (two, nine, most) = (black_box(2), black_box(9), black_box(usize::MAX));
    let three = || vec![1, 2, 3];
    fails(|| [1, 2][nine]);
    fails(|| three()[two..1].len());
    fails(|| three()[..=most].len());
    fails(|| three()[nine..=nine].len());
    fails(|| three().drain(nine..).len());
    fails(|| three().drain((Bound::Excluded(two), Bound::Excluded(two))).len());
    fails(|| three().drain((Bound::Excluded(most), Bound::Unbounded)).len());
    fails(|| three().insert(nine, 0));
    fails(|| three().remove(nine));
    fails(|| three().swap_remove(nine));
    fails(|| three().swap(0, nine));
    fails(|| three().split_off(nine));
    fails(|| three().split_at(nine).0.len());
    fails(|| three().chunks(0).len());
    fails(|| three().rchunks(0).len());
    fails(|| three().chunks_exact_mut(0).len());
    fails(|| three().windows(0).len());
    fails(|| three().rotate_left(nine));
    fails(|| three().rotate_right(nine));
    fails(|| three().copy_from_slice(&[1]));
    fails(|| [String::new()].clone_from_slice(&[]));
    fails(|| three().copy_within(1.., two));
    fails(|| *three().select_nth_unstable(nine).1);
    fails(|| (0..3).step_by(0));
    fails(|| std::iter::repeat(1).last());
    fails(|| VecDeque::from(three())[nine]);
    fails(|| VecDeque::from(three()).insert(nine, 0));
    fails(|| VecDeque::from(three()).swap(0, nine));
    fails(|| VecDeque::from(three()).split_off(nine));
    fails(|| VecDeque::from(three()).range(..nine).len());
    fails(|| LinkedList::from([1]).split_off(nine));
    fails(|| BTreeMap::from([(1, 1)])[&2]);
    fails(|| HashMap::from([(1, 1)])[&2]);
    fails(|| BTreeSet::from([1]).range(nine..two).count());
}

fn text() {
    let word = || String::from("héllo");
    fails(|| word()[2..].len());
    fails(|| word()[..=usize::MAX].len());
    fails(|| word().split_at(9).0.len());
    fails(|| word().insert(2, 'x'));
    fails(|| word().remove(6));
    fails(|| word().truncate(2));
    fails(|| word().split_off(2));
    fails(|| word().drain(2..).count());
    fails(|| word().drain(..2).count());
    fails(|| word().replace_range(..2, ""));
    fails(|| 'é'.encode_utf8(&mut [0]).len());
    fails(|| '1'.to_digit(37));
    fails(|| char::from_digit(1, 37));
}

fn capacities() {
    let (most, half) = (black_box(usize::MAX), black_box(isize::MAX as usize));
    fails(|| Vec::<u8>::with_capacity(half + 1));
    fails(|| Vec::<u64>::with_capacity(half / 4));
    fails(|| vec![0u16; half]);
    fails(|| vec![String::new(); half]);
    fails(|| vec![1u8].reserve(half));
    fails(|| vec![1u8].reserve_exact(most));
    fails(|| vec![1u8].resize(most, 0));
    fails(|| vec![1u8].resize_with(most, || 0));
    fails(|| vec![1].extend(0..most));
    fails(|| vec![1, 2].splice(..1, 0..most).count());
    fails(|| (0..most).collect::<Vec<_>>());
    fails(|| std::iter::repeat(1u8).collect::<Vec<_>>());
    fails(|| [1u16].repeat(half));
    fails(|| [1u8, 2].repeat(most));
    fails(|| "ab".repeat(most));
    fails(|| "ab".repeat(half));
    fails(|| String::with_capacity(most));
    fails(|| String::from("a").reserve(half));
    fails(|| std::iter::repeat('a').collect::<String>());
    fails(|| VecDeque::<u8>::with_capacity(most));
    fails(|| VecDeque::from([1u8]).reserve(half));
    fails(|| VecDeque::from([1u8]).resize(most, 0));
    fails(|| BinaryHeap::<u8>::with_capacity(most));
    fails(|| HashMap::<u8, u8>::with_capacity(most));
    fails(|| HashMap::<u64, u64>::with_capacity(1 << 59));
    fails(|| HashSet::<()>::with_capacity(most));
    fails(|| (0..most).collect::<HashSet<_>>());
    fails(|| std::io::BufWriter::with_capacity(most, Vec::new()));
    fails(|| vec![()].reserve(most));
    let mut empty = Vec::<()>::with_capacity(most);
    empty.reserve(most);
    empty.push(());
    println!("{} {} {}", empty.len(), empty.capacity(), VecDeque::<()>::with_capacity(most).len());
}

fn cells() {
    let cell = RefCell::new(1);
    fails(|| (cell.borrow(), cell.borrow_mut()));
    fails(|| (cell.borrow_mut(), cell.borrow()));
    let once_cell = OnceCell::new();
    fails(|| *once_cell.get_or_init(|| *once_cell.get_or_init(|| 1)));
    let lazy: LazyLock<u8> = LazyLock::new(|| panic!("unmade"));
    fails(|| *lazy);
    fails(|| *lazy);
    let once = Once::new();
    fails(|| once.call_once(|| panic!("half done")));
    fails(|| once.call_once(|| ()));
    once.call_once_force(|state| println!("{state:?} {}", once.is_completed()));
    fails(|| once.call_once(|| panic!("again")));
}

fn main() {
    payloads();
    sequences();
    text();
    capacities();
    cells();
}
