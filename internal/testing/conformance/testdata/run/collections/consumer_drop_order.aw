// The order in which iterators and their consumers make, pass on and drop values, and the sizes that they expect.
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
use std::fmt::{self, Debug, Formatter};
use std::iter;

#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Noisy(u32);
impl Drop for Noisy {
    fn drop(&mut self) {
        print!(" -{}", self.0);
    }
}
impl Clone for Noisy {
    fn clone(&self) -> Noisy {
        print!(" +{}", self.0);
        Noisy(self.0 + 100)
    }
}
impl Debug for Noisy {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { write!(f, "{}", self.0) }
}

fn owned(a: u32, b: u32) -> std::vec::IntoIter<Noisy> { (a..b).map(Noisy).collect::<Vec<_>>().into_iter() }
fn lazy(a: u32, b: u32) -> impl DoubleEndedIterator<Item = Noisy> + ExactSizeIterator {
    (a..b).map(|n| {
        print!(" m{n}");
        Noisy(n)
    })
}
fn show<T: Debug>(name: &str, f: impl FnOnce() -> T) {
    print!("{name}:");
    let r = f();
    print!(" = {r:?}");
    drop(r);
    println!();
}
fn hint<I: Iterator>(i: I) {
    print!("{:?} ", i.size_hint());
}

fn peeked(a: u32, b: u32) -> iter::Peekable<std::vec::IntoIter<Noisy>> {
    let mut items = owned(a, b).peekable();
    items.peek();
    items
}
fn tree() -> BTreeMap<Noisy, Noisy> { BTreeMap::from_iter(owned(0, 3).zip(owned(5, 8))) }
fn overwrite<T: Clone + Debug>(name: &str, make: impl Fn(Vec<Noisy>) -> T) {
    show(name, || {
        let mut target = make(owned(1, 3).collect());
        target.clone_from(&make(owned(5, 6).collect()));
        target
    });
}

// Tells which of its consumers an adapter passes on to it.
struct Shortcuts;
impl Iterator for Shortcuts {
    type Item = u32;
    fn next(&mut self) -> Option<u32> { None }
    fn nth(&mut self, n: usize) -> Option<u32> { Some(n as u32) }
    fn count(self) -> usize { 70 }
    fn last(self) -> Option<u32> { Some(80) }
}

fn forwarding() {
    show("eq", || owned(0, 3).eq(owned(0, 1).chain(owned(7, 9))));
    show("cmp", || owned(0, 3).cmp(owned(0, 1).chain(owned(7, 9))));
    show("lt", || owned(0, 4).lt(owned(0, 2)));
    show("partial_cmp", || owned(0, 1).partial_cmp(owned(0, 4)));
    show("is_sorted", || owned(5, 7).chain(owned(0, 3)).is_sorted());
    show("peeked count", || peeked(0, 3).count());
    show("peeked last", || peeked(0, 3).last());
    show("peeked nth", || (peeked(0, 4).nth(2), peeked(5, 7).nth(0), peeked(8, 8).nth(1)));
    show("next_if", || {
        let mut items = peeked(0, 3);
        (items.next_if(|n| n.0 == 1), items.next_if_eq(&Noisy(0)), items.next())
    });
    show("flat_map last", || lazy(0, 2).flat_map(|n| owned(n.0 * 10 + 10, n.0 * 10 + 12)).last());
    show("flatten count", || {
        let mut items = vec![owned(0, 2), owned(3, 5), owned(6, 8)].into_iter().flatten();
        (items.next(), items.next_back(), items.count())
    });
    show("enumerate nth_back", || owned(0, 5).enumerate().nth_back(2));
    show("borrowed nth_back", || owned(0, 5).by_ref().rev().nth(2));
    show("fuse nth", || owned(0, 4).fuse().nth(2));
    show("keys last", || tree().into_keys().last());
    show("values last", || tree().into_values().last());
    show("hashed keys last", || HashMap::from([(Noisy(1), Noisy(2))]).into_keys().last());
    show("counts", || {
        [Shortcuts.fuse().count(), Shortcuts.enumerate().count(), Shortcuts.peekable().count(), Shortcuts.chain(Shortcuts).count()]
    });
    show("lasts", || [Shortcuts.fuse().last(), Shortcuts.peekable().last(), vec![Shortcuts].into_iter().flatten().last()]);
    show("nths", || [Shortcuts.fuse().nth(3), Shortcuts.peekable().nth(4)]);

    overwrite("option", Some);
    overwrite("ok", Ok::<_, ()>);
    overwrite("err", Err::<(), _>);
    overwrite("cell", RefCell::new);
    overwrite("reverse", Reverse);
    overwrite("deque", VecDeque::from);
    overwrite("list", LinkedList::from_iter);
    overwrite("heap", BinaryHeap::from);

    let numbers = [1, 2, 3, 4, 5];
    hint(numbers.split(|n| *n == 2));
    hint(numbers.splitn(2, |n| *n == 2));
    hint(numbers.splitn(0, |n| *n == 2));
    hint(numbers.split_inclusive(|n| *n == 2));
    hint(numbers.chunk_by(|a, b| a < b));
    let (a, b) = (BTreeSet::from([1, 2, 3, 6]), BTreeSet::from([2, 3, 4]));
    hint(a.union(&b));
    hint(a.difference(&b));
    hint(a.intersection(&b));
    hint(a.symmetric_difference(&b));
    println!("\n{:?} {:?} {:?} {:?} {:?} {:?}", a.iter(), a.range(3..), &a | &b, &a - &b, &a & &b, &a ^ &b);
    let (a, b) = (HashSet::from([1]), HashSet::new());
    println!("{:?} {:?} {:?} {:?} {:?}", a.iter(), a.union(&b), a.difference(&b), a.intersection(&b), a.symmetric_difference(&b));
}

fn main() {
    forwarding();
    show("count", || owned(0, 3).count());
    show("last", || owned(0, 3).last());
    show("lazy last", || lazy(0, 3).last());
    show("nth", || owned(0, 4).nth(2));
    show("nth_back", || owned(0, 5).nth_back(2));
    show("rev nth", || owned(0, 5).rev().nth(2));
    show("rev skip", || owned(0, 5).rev().skip(2).next());
    show("array nth_back", || [Noisy(0), Noisy(1), Noisy(2), Noisy(3)].into_iter().nth_back(2));
    show("deque nth_back", || VecDeque::from_iter(owned(0, 4)).into_iter().nth_back(2));
    show("take rev", || owned(0, 5).take(2).next_back());
    show("step rev", || owned(0, 6).step_by(3).next_back());
    show("max", || owned(0, 3).max());
    show("min", || owned(0, 3).min());
    show("max_by_key", || owned(0, 3).max_by_key(|n| Noisy(10 + n.0 % 2)));
    show("min_by_key", || owned(0, 3).min_by_key(|n| Noisy(10 + n.0 % 2)));
    show("tree last", || BTreeSet::from_iter(owned(0, 3)).into_iter().last());
    show("tree values", || BTreeMap::from_iter(owned(0, 3).zip(owned(5, 8))).into_values().next());
    show("zip", || owned(0, 3).zip(owned(5, 7)).count());
    show("zip back", || owned(0, 4).zip(owned(5, 7)).next_back());
    show("chain last", || owned(0, 2).chain(owned(5, 7)).last());
    show("chain nth", || owned(0, 2).chain(owned(5, 8)).nth(3));
    show("chain count", || owned(0, 2).chain(owned(5, 7)).count());
    show("flatten", || vec![owned(0, 2), owned(3, 5), owned(6, 7)].into_iter().flatten().nth(2));
    show("flatten both", || {
        let mut f = vec![owned(0, 2), owned(3, 5), owned(6, 8)].into_iter().flatten();
        (f.next(), f.next_back())
    });
    show("peekable drop", || {
        let mut p = owned(0, 3).peekable();
        p.peek();
    });
    show("take_while", || owned(0, 4).take_while(|n| n.0 < 1).collect::<Vec<_>>());
    show("skip_while", || owned(0, 4).skip_while(|n| n.0 < 2).next());
    show("map_while", || owned(0, 4).map_while(|n| (n.0 < 2).then_some(n)).count());
    show("filter collect", || owned(0, 4).filter(|n| n.0 % 2 == 0).collect::<Vec<_>>());
    show("take collect", || owned(0, 4).take(2).collect::<Vec<_>>());
    show("skip collect", || {
        owned(0, 4)
            .skip(2)
            .map(|n| {
                print!(" s");
                n
            })
            .collect::<Vec<_>>()
    });
    show("skip fold", || lazy(0, 3).skip(2).for_each(drop));
    show("skip beyond", || lazy(0, 3).skip(5).count());
    show("result", || owned(0, 4).map(|n| if n.0 == 2 { Err(n) } else { Ok(n) }).collect::<Result<Vec<_>, _>>());
    show("option", || owned(0, 4).map(|n| if n.0 == 2 { None } else { Some(n) }).collect::<Option<Vec<_>>>());
    show("partition", || owned(0, 4).partition::<Vec<_>, _>(|n| n.0 % 2 == 0));
    show("is_sorted", || owned(0, 3).is_sorted());
    show("find", || owned(0, 4).find(|n| n.0 == 1));
    show("rposition", || owned(0, 4).rposition(|n| n.0 == 2));
    show("reduce", || owned(0, 3).reduce(|a, b| Noisy(a.0 + b.0 + 10)));
    show("scan", || owned(0, 3).scan(Noisy(9), |_, n| Some(n)).next());
    show("closure drop", || {
        let g = Noisy(9);
        owned(0, 2)
            .map(move |n| {
                let _held = &g;
                n.0
            })
            .sum::<u32>()
    });
    show("closure filter", || {
        let (g, k) = (Noisy(8), Noisy(9));
        owned(0, 2)
            .filter(move |_| {
                let _x = &g;
                true
            })
            .map(move |n| {
                let _x = &k;
                n
            })
            .for_each(drop)
    });
    show("closure collect", || {
        let (g, k) = (Noisy(8), Noisy(9));
        lazy(0, 2)
            .map(move |n| {
                let _x = &g;
                n
            })
            .map(move |n| {
                let _x = &k;
                n
            })
            .collect::<Vec<_>>()
    });
    show("cloned", || {
        let a = [Noisy(0), Noisy(1), Noisy(2)];
        (a.iter().cloned().nth(1), a.iter().cloned().last(), a.iter().cloned().count())
    });
    show("cloned skip", || {
        let a = [Noisy(0), Noisy(1), Noisy(2)];
        a.iter().cloned().skip(2).collect::<Vec<_>>()
    });
    show("cycle", || owned(0, 2).cycle().nth(2));
    show("repeat", || iter::repeat(Noisy(1)).take(2).collect::<Vec<_>>());
    show("repeat_n", || iter::repeat_n(Noisy(1), 3).collect::<Vec<_>>());
    show("successors", || iter::successors(Some(Noisy(0)), |n| Some(Noisy(n.0 + 1))).nth(1));
    show("vec!", || (vec![Noisy(1); 0], vec![Noisy(2); 2]));
    show("resize", || {
        let mut d = VecDeque::new();
        d.resize(2, Noisy(1));
        d.resize(1, Noisy(2));
        d
    });
    show("join", || [vec![Noisy(1)], vec![Noisy(2)]].join(&Noisy(0)));
    show("dedup_by_key", || {
        let mut a = Vec::from_iter(owned(0, 3));
        a.dedup_by_key(|n| Noisy(10 + n.0 / 2));
        a
    });
    show("sort_by_key", || {
        let mut a = [2, 1, 3];
        a.sort_by_key(|n| Noisy(*n));
        a
    });
    show("cached", || {
        let mut a = [2, 1, 3];
        a.sort_by_cached_key(|n| Noisy(*n));
        a
    });
    show("tree insert", || {
        let mut m = BTreeMap::from([(Noisy(1), Noisy(2))]);
        let old = m.insert(Noisy(1), Noisy(3));
        print!(" i");
        (old, m.remove(&Noisy(1)))
    });
    show("entry", || {
        let mut m = HashMap::from([(Noisy(1), Noisy(2))]);
        let e = m.entry(Noisy(1));
        print!(" e");
        e.or_insert(Noisy(3));
        m.entry(Noisy(4));
    });
    show("option ops", || {
        (
            Some(Noisy(1)).and(Some(Noisy(2))),
            Some(Noisy(3)).xor(Some(Noisy(4))),
            Some(Noisy(5)).zip(None::<Noisy>),
            Some(Noisy(6)).map_or(Noisy(7), |n| n),
            Some(Noisy(8)).or(Some(Noisy(9))),
        )
    });
    show("result ops", || {
        (
            Ok::<Noisy, Noisy>(Noisy(1)).and(Err::<Noisy, Noisy>(Noisy(2))),
            Err::<Noisy, Noisy>(Noisy(3)).unwrap_or(Noisy(4)),
            Err::<Noisy, Noisy>(Noisy(5)).map_or(Noisy(6), |n| n),
            Ok::<Noisy, Noisy>(Noisy(7)).or(Ok::<Noisy, Noisy>(Noisy(8))),
        )
    });
    show("get_or_insert", || {
        let mut o = Some(Noisy(1));
        o.get_or_insert(Noisy(2));
        o.insert(Noisy(3));
        o
    });
    show("clamp", || (Noisy(5).clamp(Noisy(1), Noisy(3)), Noisy(1).max(Noisy(2)), Noisy(3).min(Noisy(4))));
    show("clone_from", || {
        let mut o = vec![Noisy(1), Noisy(2)];
        o.clone_from(&vec![Noisy(3)]);
        let mut a = [Noisy(4), Noisy(5)];
        a.clone_from(&[Noisy(6), Noisy(7)]);
    });
    show("cell", || {
        let c = std::cell::RefCell::new(Noisy(1));
        c.replace(Noisy(2));
        let o = std::cell::OnceCell::new();
        o.set(Noisy(3));
        o.set(Noisy(4));
    });
    let a = [1, 2, 3, 4, 5];
    hint(iter::successors(Some(1), |_| None));
    hint(iter::successors(None, |_: &u8| None));
    hint(a.iter().cycle().take(7));
    hint((0..).take(0));
    hint(a.iter().skip_while(|_| true));
    println!();
    println!("{:?} {:?}", std::env::var(""), std::env::var("a\0"));
    println!(
        "{:?} {:5}|{:5}|",
        (1..=2).into_iter().fold(1..=2, |mut r, _| {
            r.next();
            r
        }),
        'a'.to_uppercase(),
        "a".escape_debug()
    );
    struct Short;
    impl Iterator for Short {
        type Item = u8;
        fn next(&mut self) -> Option<u8> { None }
    }
    impl ExactSizeIterator for Short {}
    println!("{:?}", std::panic::catch_unwind(|| Short.len()).ok());
}
