// The message of each panic that a collection raises, and the state that a panicking closure leaves behind.
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::ops::Bound::Excluded;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

fn attempt<R>(work: impl FnOnce(&mut Vec<i32>) -> R) {
    let Err(payload) = catch_unwind(AssertUnwindSafe(|| work(&mut vec![1, 2, 3]))) else { return println!("no panic") };
    match payload.downcast_ref::<String>() {
        Some(text) => println!("{text}"),
        None => println!("{}", payload.downcast_ref::<&str>().unwrap()),
    }
}

fn main() {
    for (from, to) in [(4, 5), (2, 1), (1, 5), (5, 1), (3, 1), (1, 3), (0, usize::MAX)] {
        attempt(|v| v[from..to].len());
        attempt(|v| v[from..=to].len());
        attempt(|v| v.drain(from..to).len());
    }
    attempt(|v| v[v.len()]);
    attempt(|v| v[4..].len());
    attempt(|v| v[..4].len());
    attempt(|v| v[..=3].len());
    attempt(|v| v.remove(3));
    attempt(|v| v.insert(4, 0));
    attempt(|v| v.swap_remove(3));
    attempt(|v| v.split_off(4));
    attempt(|v| v.split_at(4).0.len());
    attempt(|v| v.swap(0, 3));
    attempt(|v| v.chunks(0).len());
    attempt(|v| v.windows(0).len());
    attempt(|v| v.rotate_left(4));
    attempt(|v| v.rotate_right(4));
    attempt(|v| v.copy_from_slice(&[1]));
    attempt(|v| v.copy_within(0..2, 2));
    attempt(|v| v.iter().step_by(0).len());
    attempt(|v| vec![0u64; v.len().wrapping_sub(4)]);
    attempt(|v| VecDeque::from(v.clone())[3]);
    attempt(|v| VecDeque::from(v.clone()).insert(4, 0));
    attempt(|v| VecDeque::from(v.clone()).swap(0, 3));
    attempt(|v| VecDeque::from(v.clone()).split_off(4));
    attempt(|_| HashMap::from([(1, 1)])[&2]);
    attempt(|_| BTreeMap::from([(1, 1)])[&2]);
    attempt(|_| BTreeMap::from([(1, 1)]).range((Excluded(1), Excluded(1))).count());
    attempt(|_| BTreeSet::from([1]).range(2..1).count());

    let alive = Rc::new(());
    let mut items: Vec<_> = (0..60).map(|n| (n * 7 % 60, alive.clone())).collect();
    let mut comparisons = 0;
    attempt(|_| items.sort_by(|a, b| {
        comparisons += 1;
        assert!(comparisons < 200, "tired of comparing");
        a.0.cmp(&b.0)
    }));
    items.sort();
    println!("{}", items.iter().map(|item| item.0).eq(0..60));
    attempt(|_| items.retain(|item| if item.0 < 50 { item.0 % 2 == 0 } else { panic!("tired of testing") }));
    println!("{} {}", items.len(), Rc::strong_count(&alive));
}
