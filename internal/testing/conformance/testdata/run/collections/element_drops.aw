// Each collection drops and clones its elements at the moments, and in the order, that Rust does.
use std::collections::{BTreeMap, BinaryHeap, HashMap, VecDeque};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Loud(u32);

impl Drop for Loud {
    fn drop(&mut self) {
        print!("-{} ", self.0);
    }
}

impl Clone for Loud {
    fn clone(&self) -> Loud {
        print!("+{} ", self.0 + 100);
        Loud(self.0 + 100)
    }
}

fn louds(count: u32) -> Vec<Loud> {
    (1..=count).map(Loud).collect()
}

fn step(name: &str, work: impl FnOnce()) {
    print!("{name}: ");
    work();
    println!("done");
}

fn main() {
    step("truncate", || { let mut v = louds(4); v.truncate(2); print!("| "); });
    step("assign", || { let mut v = louds(2); v[0] = Loud(9); print!("| "); });
    step("remove", || { let mut v = louds(4); v.remove(1); v.swap_remove(0); v.pop(); print!("| "); });
    step("retain", || { let mut v = louds(4); v.retain(|l| { print!("?{} ", l.0); l.0 % 2 == 0 }); print!("| "); });
    step("dedup", || { let mut v = louds(5); v.dedup_by_key(|l| l.0 / 2); print!("| "); });
    step("drain", || { let mut v = louds(5); v.drain(1..4).next_back(); print!("| "); });
    step("into_iter", || { let mut it = louds(4).into_iter(); it.next(); it.next_back(); print!("| "); });
    step("break", || for l in louds(3) { if l.0 == 2 { break; } print!("| "); });
    step("array", || { let mut it = [Loud(1), Loud(2), Loud(3)].into_iter(); it.next(); print!("| "); });
    step("array map", || { let _ids = [Loud(1), Loud(2)].map(|l| l.0); print!("| "); });
    step("array clone", || { let a = [Loud(1), Loud(2)]; let _b = a.clone(); print!("| "); });
    step("repeat", || { let _v = vec![Loud(1); 3]; let _none = vec![Loud(2); 0]; print!("| "); });
    step("resize", || { let mut v = louds(1); v.resize(3, Loud(5)); v.resize(1, Loud(6)); print!("| "); });
    step("fill", || { let mut v = louds(2); v.fill(Loud(7)); print!("| "); });
    step("sort", || { let mut v = louds(25); v.sort_by_key(|l| l.0 % 3); v.reverse(); print!("| "); });
    step("filter", || { let _kept = louds(4).into_iter().filter(|l| l.0 > 2).take(1).last(); print!("| "); });
    step("skip", || { let _third = louds(4).into_iter().skip(2).next(); print!("| "); });
    step("max", || { let _best = louds(3).into_iter().max(); let _least = louds(3).into_iter().min(); print!("| "); });
    step("peek", || { let mut it = louds(3).into_iter().peekable(); it.peek(); print!("| "); });
    step("error", || {
        let _all: Result<Vec<Loud>, ()> = (1..5).map(|n| if n < 3 { Ok(Loud(n)) } else { Err(()) }).collect();
        print!("| ");
    });
    step("deque", || {
        let mut d = VecDeque::from(louds(4));
        d.push_front(Loud(0));
        d.remove(2);
        d.truncate(3);
        d.retain(|l| l.0 != 0);
        print!("| ");
    });
    step("hash map", || {
        let mut m = HashMap::new();
        m.insert(Loud(1), Loud(10));
        m.insert(Loud(1), Loud(11));
        m.entry(Loud(1)).or_insert(Loud(12));
        m.insert(Loud(2), Loud(20));
        m.remove(&Loud(2));
        print!("| ");
    });
    step("tree", || {
        let mut m = BTreeMap::new();
        for n in (1..40).rev() {
            m.insert(n, Loud(n));
        }
        m.insert(3, Loud(0));
        m.remove(&24);
        m.retain(|n, _| n % 10 != 0);
        print!("| ");
    });
    step("tree into_iter", || {
        let mut it = louds(4).into_iter().map(|l| (l.0, l)).collect::<BTreeMap<_, _>>().into_iter();
        it.next_back();
        print!("| ");
    });
    step("heap", || { let mut h = BinaryHeap::from(louds(5)); h.pop(); print!("| "); });
}
