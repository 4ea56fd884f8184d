// The everyday methods of the maps and sets.
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Bound::{Excluded, Unbounded};
use std::sync::Mutex;

static NAMES: Mutex<BTreeMap<u32, &str>> = Mutex::new(BTreeMap::new());

#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Key {
    Named(String),
    At { x: i32, y: i32 },
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut all: Vec<T> = items.into_iter().collect();
    all.sort();
    all
}

fn hashed() {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for word in "the cat and the dog and the bird".split(' ') {
        *counts.entry(word.to_string()).or_insert(0) += 1;
    }
    println!("{:?} {} {:?} {}", sorted(&counts), counts["the"], counts.get("fish"), counts.contains_key("cat"));
    counts.entry("cat".into()).and_modify(|n| *n += 10).or_default();
    if let Entry::Occupied(entry) = counts.entry("dog".into()) {
        println!("{:?}", entry.remove_entry());
    }
    if let Entry::Vacant(entry) = counts.entry("eel".into()) {
        *entry.insert(4) += 1;
    }
    counts.values_mut().for_each(|n| *n *= 2);
    counts.retain(|word, _| word != "and");
    println!("{:?} {:?} {:?}", sorted(counts.keys()), sorted(counts.values()), counts.get_key_value("eel"));
    let copy = counts.clone();
    println!("{} {:?} {}", copy == counts, counts.clone().remove("the"), copy.len());
    println!("{:?} {} {:?}", sorted(counts.drain()), counts.is_empty(), sorted(copy.into_values()));

    let mut places = HashMap::from([(Key::At { x: 1, y: 2 }, vec!['a'])]);
    places.entry(Key::Named("home".into())).or_insert_with(Vec::new).push('b');
    for (_, marks) in &mut places {
        marks.push('!');
    }
    println!("{:?} {:#?}", sorted(places), HashMap::from([((1, 'x'), [true])]));

    let (a, b): (HashSet<i32>, HashSet<i32>) = ((1..6).collect(), [4, 5, 6].into());
    println!("{:?} {:?}", sorted(a.union(&b)), sorted(a.intersection(&b)));
    println!("{:?} {:?}", sorted(a.difference(&b)), sorted(a.symmetric_difference(&b)));
    println!("{:?} {} {} {}", sorted(&a - &b), (&a & &b).is_subset(&b), a.is_disjoint(&b), a == (1..6).rev().collect());
    let mut seen = HashSet::new();
    println!("{} {} {} {seen:?}", seen.insert(vec![1]), seen.insert(vec![1]), seen.contains(&[1][..]));
}

fn ordered() {
    let mut m: BTreeMap<i32, String> = (1..=6).map(|n| (n * 10, n.to_string())).collect();
    println!("{m:?} {:?} {:?} {}", m.first_key_value(), m.last_key_value(), m[&30]);
    println!("{:?} {:?}", m.range(20..40), m.range(..=25).next_back());
    println!("{:?} {:?}", m.range((Excluded(50), Unbounded)), m.keys().rev().take(2).collect::<Vec<_>>());
    m.range_mut(35..).for_each(|(_, text)| text.push('+'));
    m.entry(5).or_default().push('z');
    *m.first_entry().unwrap().get_mut() += "z";
    let mut upper = m.split_off(&40);
    println!("{m:?} {upper:?} {:?}", m.values());
    println!("{:?} {:?}", m.pop_first(), upper.pop_last());
    m.append(&mut upper);
    println!("{:?} {} {}", m.clone().into_keys().collect::<Vec<_>>(), upper.len(), m > upper);

    let (a, b) = (BTreeSet::from(["ant", "cow", "elk"]), BTreeSet::from(["bee", "cow"]));
    println!("{:?} {:?} {:?} {:?}", &a | &b, &a ^ &b, a.first(), a.range("b".."d").collect::<Vec<_>>());
    println!("{:?}", a.union(&b).collect::<Vec<_>>());
    NAMES.lock().unwrap().insert(1, "one");
    println!("{:?}", NAMES.lock().unwrap());
}

fn main() {
    hashed();
    ordered();
}
