// The combinators of Option, Result and Ordering.
use std::cmp::{self, Ordering, Reverse};
use std::mem;

fn main() {
    for value in [Some(3), None] {
        println!("{:?} {:?} {:?}", value.map(|n| n * 2), value.filter(|n| *n > 3), value.and_then(|n| (n > 1).then_some('y')));
        println!("{} {} {}", value.unwrap_or(7), value.unwrap_or_default(), value.map_or_else(|| -1, |n| n + 1));
        println!("{:?} {:?} {:?} {:?}", value.ok_or("none"), value.xor(Some(1)), value.or(Some(0)), value.zip(Some("z")));
        println!("{} {} {}", value.is_some_and(|n| n == 3), value.is_none_or(|n| n < 0), value.iter().count());
    }
    let mut slot: Option<String> = None;
    slot.get_or_insert_with(|| "a".to_string()).push('b');
    println!("{:?}", slot.as_deref());
    println!("{:?} {:?} {:?}", slot.replace("c".into()), slot.take(), slot);
    for outcome in [Ok(2), Err("bad".to_string())] {
        println!("{:?} {:?}", outcome.as_ref().map(|n| n + 1).map_err(|e| e.len()), outcome.clone().or_else(|_| Ok::<_, ()>(0)));
        println!("{:?} {}", Some(outcome.clone()).transpose(), outcome.unwrap_or_else(|e| e.len()));
    }
    println!("{:?} {:?} {}", Some(Some(1)).flatten(), Some(&5).copied(), None < Some(0));
    println!("{:?} {:?}", 1.cmp(&1).then_with(|| "b".cmp("a")).reverse(), (1, "a", 2.0).partial_cmp(&(1, "a", 3.0)));
    println!("{:?} {:?} {}", cmp::max((1, 'b'), (1, 'a')), Reverse(1).min(Reverse(2)), Ordering::Less.is_le());
    println!("{} {} {}", (1..3).contains(&3), (0.0..=1.0).contains(&0.5), (3..3).is_empty());
    let (mut a, mut b) = (vec![1], vec![2]);
    mem::swap(&mut a, &mut b);
    println!("{:?} {:?} {:?} {:?}", mem::take(&mut a), mem::replace(&mut b, vec![3]), a, b);
    println!("{:?} {}", <(u8, String, bool)>::default(), mem::discriminant(&Some(1)) == mem::discriminant(&Some(2)));
}
