// A collection stays whole, and drops each element once, when a closure, an iterator, a comparison, a clone or a destructor panics.
use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
use std::fmt::{self, Debug, Formatter};
use std::hash::{Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

// The item with this number panics once, in that operation.
static IN_DROP: AtomicU32 = AtomicU32::new(99);
static IN_CLONE: AtomicU32 = AtomicU32::new(99);
static IN_CMP: AtomicU32 = AtomicU32::new(99);

fn trip(trap: &AtomicU32, number: u32) {
    if trap.compare_exchange(number, 99, SeqCst, SeqCst).is_ok() {
        print!(" !");
        panic!("tripped");
    }
}

struct Item(u32, char);

impl Drop for Item {
    fn drop(&mut self) {
        print!(" -{self:?}");
        trip(&IN_DROP, self.0);
    }
}

impl Clone for Item {
    fn clone(&self) -> Item {
        print!(" +{self:?}");
        trip(&IN_CLONE, self.0);
        Item(self.0, 'c')
    }
}

impl Debug for Item {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { write!(f, "{}{}", self.0, self.1) }
}

impl PartialEq for Item {
    fn eq(&self, other: &Item) -> bool { self.0 == other.0 }
}

impl Eq for Item {}

impl PartialOrd for Item {
    fn partial_cmp(&self, other: &Item) -> Option<Ordering> { Some(self.cmp(other)) }
}

impl Ord for Item {
    fn cmp(&self, other: &Item) -> Ordering {
        trip(&IN_CMP, self.0);
        trip(&IN_CMP, other.0);
        self.0.cmp(&other.0)
    }
}

impl Hash for Item {
    fn hash<H: Hasher>(&self, state: &mut H) { self.0.hash(state) }
}

fn items(count: u32) -> Vec<Item> { (0..count).map(|n| Item(n, 'a')).collect() }
fn tagged(numbers: &[u32]) -> Vec<Item> { numbers.iter().zip('a'..).map(|(n, tag)| Item(*n, tag)).collect() }
fn pairs(count: u32) -> BTreeMap<Item, Item> { (0..count).map(|n| (Item(n, 'k'), Item(n + 10, 'v'))).collect() }

fn wrapped() -> VecDeque<Item> {
    let mut deque = VecDeque::with_capacity(6);
    deque.extend([3, 4, 5].map(|n| Item(n, 'a')));
    for n in [2, 1, 0] { deque.push_front(Item(n, 'a')); }
    deque
}

// Numbers from 20 on, with a panic in place of number `failing`.
fn failing(count: u32, failing: u32) -> impl Iterator<Item = Item> {
    (0..count).map(move |n| if n == failing { panic!("no item") } else { Item(20 + n, 'n') })
}

fn attempt<C: Debug>(title: &str, mut collection: C, change: impl FnOnce(&mut C)) {
    print!("{title}:");
    let failed = catch_unwind(AssertUnwindSafe(|| change(&mut collection))).is_err();
    println!(" => {failed} {collection:?}");
    std::mem::forget(collection);
}

fn dropping<C: Debug>(title: &str, number: u32, collection: C, change: impl FnOnce(&mut C)) {
    IN_DROP.store(number, SeqCst);
    attempt(title, collection, change);
    IN_DROP.store(99, SeqCst);
}

fn destructors() {
    dropping("vec", 1, (), |_| drop(items(4)));
    dropping("nested", 1, (), |_| drop(vec![items(3), items(2)]));
    dropping("boxed", 1, (), |_| drop(items(3).into_boxed_slice()));
    dropping("rc", 1, (), |_| drop(Rc::<[Item]>::from(items(3))));
    dropping("arc", 1, (), |_| drop(Arc::new((items(3), Item(7, 'a')))));
    dropping("into_iter", 2, (), |_| drop(items(5).into_iter().next()));
    dropping("nth", 1, (), |_| drop(items(5).into_iter().nth(3)));
    dropping("array iter", 1, (), |_| for _ in [0, 1, 2].map(|n| Item(n, 'a')) {});
    dropping("truncate", 2, items(5), |v| v.truncate(1));
    dropping("clear", 0, items(3), |v| v.clear());
    dropping("drain", 2, items(6), |v| drop(v.drain(1..5)));
    dropping("splice", 1, items(5), |v| drop(v.splice(1..4, tagged(&[8, 9]))));
    dropping("retain", 1, items(5), |v| v.retain(|item| item.0 % 2 == 0));
    dropping("dedup", 1, tagged(&[0, 0, 1, 1, 2, 2]), |v| v.dedup());
    dropping("resize", 2, items(4), |v| v.resize(1, Item(9, 'a')));
    dropping("fill", 1, items(3), |v| v.fill(Item(9, 'a')));
    dropping("deque", 1, (), |_| drop(wrapped()));
    dropping("deque truncate", 1, wrapped(), |d| d.truncate(1));
    dropping("deque clear", 4, wrapped(), |d| d.clear());
    dropping("deque drain", 2, wrapped(), |d| drop(d.drain(1..5)));
    dropping("deque retain", 1, wrapped(), |d| d.retain(|item| item.0 % 2 == 0));
    dropping("deque into_iter", 1, (), |_| drop(wrapped().into_iter()));
    dropping("list", 1, LinkedList::from_iter(items(3)), |list| list.clear());
    dropping("heap", 1, BinaryHeap::from(items(4)), |heap| heap.clear());
    dropping("heap drain", 1, BinaryHeap::from(items(4)), |heap| drop(heap.drain()));
    dropping("heap retain", 3, BinaryHeap::from(items(7)), |heap| heap.retain(|item| item.0 % 3 != 0));
    dropping("tree key", 1, (), |_| drop(pairs(3)));
    dropping("tree value", 11, pairs(3), |map| map.clear());
    dropping("tree into_iter", 1, (), |_| drop(pairs(3).into_iter()));
    dropping("tree retain", 1, pairs(4), |map| map.retain(|key, _| key.0 % 2 == 0));
    dropping("large tree", 40, (), |_| drop(BTreeSet::from_iter(items(70))));
}

// A hash table has no order to rely on, but it stops at the first destructor that panics.
struct Bomb<'a>(&'a Cell<u32>);

impl Drop for Bomb<'_> {
    fn drop(&mut self) {
        self.0.set(self.0.get() + 1);
        panic!("bomb");
    }
}

fn hash_tables() {
    let count = Cell::new(0);
    let bombs = || HashMap::<u32, Bomb>::from_iter((0..4).map(|n| (n, Bomb(&count))));
    attempt("hash drop", &count, |_| drop(bombs()));
    attempt("hash into_iter", &count, |_| drop(bombs().into_iter()));
    let mut map = bombs();
    attempt("hash clear", &count, |_| map.clear());
    let mut drained = bombs();
    attempt("hash drain", &count, |_| drop(drained.drain()));
    println!("{} {}", map.len(), map.contains_key(&3));
    let mut set: HashSet<u32> = (0..9).collect();
    attempt("hash retain", (), |_| set.retain(|n| *n != 4 || panic!()));
    println!("{} {}", set.len(), (0..9).all(|n| set.contains(&n)));
    attempt("hash entry", HashMap::<Item, u32>::new(), |map| _ = map.entry(Item(1, 'a')).or_insert_with(|| panic!()));
}

fn callbacks() {
    let odd_until = |last: u32| move |item: &Item| if item.0 == last { panic!() } else { item.0 % 2 == 1 };
    attempt("retain", items(6), |v| v.retain(odd_until(3)));
    attempt("deque retain", wrapped(), |d| d.retain(odd_until(4)));
    attempt("heap retain", BinaryHeap::from(items(9)), |heap| heap.retain(odd_until(2)));
    attempt("set retain", BTreeSet::from_iter(items(6)), |set| set.retain(odd_until(3)));
    attempt("string retain", String::from("aébécéd"), |text| text.retain(|c| if c == 'c' { panic!() } else { c != 'a' }));
    attempt("dedup_by", items(6), |v| v.dedup_by(|item, _| odd_until(4)(item)));
    attempt("extend", items(1), |v| v.extend(failing(4, 2)));
    attempt("deque extend", wrapped(), |d| d.extend(failing(4, 2)));
    attempt("heap extend", BinaryHeap::from(items(3)), |heap| heap.extend(failing(4, 2)));
    attempt("set extend", BTreeSet::from_iter(items(1)), |set| set.extend(failing(4, 2)));
    attempt("collect", (), |_| drop(failing(4, 2).collect::<Vec<_>>()));
    attempt("collect set", (), |_| drop(failing(4, 3).collect::<BTreeSet<_>>()));
    attempt("resize_with", items(1), |v| { let mut source = failing(4, 2); v.resize_with(5, || source.next().unwrap()) });
    attempt("array map", (), |_| drop([0, 1, 2, 3].map(|n| Item(n, 'a')).map(|item| if item.0 == 2 { panic!() } else { item })));
    for at in [1, 3] {
        attempt("splice", items(4), |v| drop(v.splice(1..3, failing(5, at))));
        attempt("splice without a hint", items(4), |v| drop(v.splice(1..3, failing(5, at).filter(|_| true))));
        attempt("splice at the end", items(4), |v| drop(v.splice(3.., failing(5, at).filter(|_| true))));
    }
    attempt("tree entry", pairs(1), |map| _ = map.entry(Item(1, 'a')).or_insert_with(|| panic!()));
}

fn clones_and_comparisons() {
    let cloning = |title: &str, change: fn(&mut Vec<Item>)| {
        IN_CLONE.store(2, SeqCst);
        attempt(title, items(4), change);
    };
    cloning("clone", |v| drop(v.clone()));
    cloning("extend_from_within", |v| v.extend_from_within(1..));
    cloning("clone_from", |v| v.clone_from(&tagged(&[7, 8, 2])));
    cloning("resize", |v| v.resize(7, Item(2, 'r')));
    cloning("concat", |v| drop([&v[..2], &v[1..]].concat()));
    IN_CLONE.store(11, SeqCst);
    attempt("tree clone", pairs(3), |map| drop(map.clone()));
    IN_CMP.store(2, SeqCst);
    attempt("split_off", BTreeSet::from([0, 1, 3, 4].map(|n| Item(n, 'a'))), |set| drop(set.split_off(&Item(2, 'x'))));
    let mut heap = BinaryHeap::from(items(5));
    IN_CMP.store(4, SeqCst);
    attempt("heap push", &mut heap, |heap| heap.push(Item(9, 'a')));
    let mut shuffled: Vec<Item> = (0..60).map(|n| Item(n * 37 % 60, 'a')).collect();
    IN_CMP.store(23, SeqCst);
    attempt("sort", (), |_| shuffled.sort());
    println!("{}", shuffled.iter().map(|item| item.0).collect::<BTreeSet<_>>().len());
    std::mem::forget((heap, shuffled));
}

fn equal_keys() {
    let map_of = |numbers: &[u32]| BTreeMap::from_iter(tagged(numbers).into_iter().zip(tagged(&[10, 11, 12, 13, 14])));
    attempt("collect", BTreeMap::new(), |map| *map = map_of(&[2, 1, 2, 1, 2]));
    attempt("from", BTreeSet::new(), |set| *set = BTreeSet::from([Item(1, 'a'), Item(0, 'b'), Item(1, 'c')]));
    attempt("extend", pairs(2), |map| map.extend([(Item(1, 'x'), Item(5, 'y'))]));
    attempt("append", pairs(3), |map| map.append(&mut map_of(&[7, 1, 2, 8, 9])));
    attempt("replace", BTreeSet::from_iter(items(2)), |set| drop(set.replace(Item(1, 'x'))));
    attempt("hash collect", HashSet::new(), |set| *set = HashSet::from_iter(tagged(&[1, 1, 1])));
    attempt("hash replace", HashSet::from([Item(1, 'a')]), |set| drop(set.replace(Item(1, 'x'))));
    let (many, one) = (BTreeSet::from_iter(items(20)), BTreeSet::from([Item(5, 'x')]));
    println!("{:?} {:?}", many.intersection(&one).next(), one.union(&many).nth(5));
    let (two, single) = (HashSet::from([Item(1, 'a'), Item(2, 'a')]), HashSet::from([Item(1, 'x')]));
    println!("{:?}", single.union(&two).find(|item| item.0 == 1));
    std::mem::forget((many, one, two, single));
}

fn main() {
    destructors();
    hash_tables();
    callbacks();
    clones_and_comparisons();
    equal_keys();
}
