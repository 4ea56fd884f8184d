// A vacant entry owns its key until it is used or dropped, and sorting is stable on input that is nearly in order.
use std::collections::HashMap;
use std::collections::hash_map::Entry;

#[derive(PartialEq, Eq, Hash, Debug)]
struct Key(u32);

impl Drop for Key {
    fn drop(&mut self) { println!("drop {}", self.0); }
}

fn main() {
    let mut map = HashMap::new();
    map.entry(Key(1)).or_insert(10);
    map.entry(Key(2));
    let Entry::Vacant(vacant) = map.entry(Key(3)) else { panic!() };
    println!("{:?}", vacant.key());
    let key = vacant.into_key();
    *map.entry(key).or_default() += 30;
    println!("{} {:?}", map.len(), map.remove(&Key(1)));
    drop(map);

    let mut words: HashMap<String, u32> = HashMap::new();
    let mut word = String::new();
    for n in 0..100 {
        word.clear();
        word.push_str(&"ab".repeat(n % 30));
        *words.entry(word.clone()).or_insert(0) += 1;
    }
    println!("{} {} {}", words.len(), words[""], words[&"ab".repeat(29)]);
    let mut unit = HashMap::new();
    unit.entry(()).or_insert(());
    println!("{unit:?}");

    let keys: [fn(i32) -> i32; 5] = [|n| n, |n| -n, |n| -(n / 2), |_| 0, |n| if n == 24 { 5 } else { -n }];
    for key in keys {
        let mut v: Vec<i32> = (0..25).collect();
        v.sort_by_key(|n| key(*n));
        println!("{v:?}");
    }
    let mut numbers: Vec<i64> = (0..1000).map(|n| (n * 7919 % 1009 - 500) << (n % 50)).collect();
    let mut letters: Vec<char> = "aé\u{10ffff}Z".chars().cycle().take(600).collect();
    let mut truths: Vec<bool> = numbers.iter().map(|n| *n > 0).collect();
    numbers.sort_unstable();
    letters.sort();
    truths.sort();
    letters.dedup();
    println!("{} {} {letters:?} {}", numbers.is_sorted(), numbers[100], truths.is_sorted());
    let none: [&str; 0] = [];
    println!("{:?} {:?} {:?}", none.join(", "), ["a", "", "é"].join(", "), [vec![1], vec![2, 3]].join(&0));
}
