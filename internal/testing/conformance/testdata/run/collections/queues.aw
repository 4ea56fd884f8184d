// VecDeque under seeded random operations, compared with a Vec, and the arrangement of a BinaryHeap.
use std::cmp::{Ordering, Reverse};
use std::collections::{BinaryHeap, VecDeque};

struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }
}

fn deque_against_vec(random: &mut Random) {
    let mut deque = VecDeque::new();
    let mut model = Vec::new();
    for step in 0..5_000 {
        let at = random.below(model.len() + 1);
        let to = at + random.below(model.len() - at + 1);
        match random.below(16) {
            0..=2 => { deque.push_back(step); model.push(step); }
            3..=5 => { deque.push_front(step); model.insert(0, step); }
            6 | 7 => { deque.insert(at, step); model.insert(at, step); }
            8 => assert_eq!(deque.pop_back(), model.pop()),
            9 => assert_eq!(deque.pop_front(), (!model.is_empty()).then(|| model.remove(0))),
            10 => assert_eq!(deque.remove(at), (at < model.len()).then(|| model.remove(at))),
            11 => assert!(deque.drain(at..to).eq(model.drain(at..to))),
            12 => { deque.rotate_left(at); model.rotate_left(at); }
            13 => { let mut tail = deque.split_off(at); deque.append(&mut tail); }
            14 => assert!(deque.range(at..to).rev().eq(model[at..to].iter().rev())),
            _ if step % 7 == 0 => deque = VecDeque::from(Vec::from(deque)),
            _ => assert_eq!((deque.front(), deque.back(), deque.get(at)), (model.first(), model.last(), model.get(at))),
        }
        assert_eq!(deque, model);
    }
    deque.iter_mut().for_each(|n| *n %= 100);
    deque.make_contiguous().sort();
    deque[0] = -1;
    println!("{deque:?} {} {:?}", deque.contains(&-1), deque.binary_search(&50));
}

// Jobs of one priority are equal, so their order shows how the heap moves its elements.
#[derive(Debug, Clone)]
struct Job(usize, char);

impl Ord for Job {
    fn cmp(&self, other: &Job) -> Ordering { self.0.cmp(&other.0) }
}

impl PartialOrd for Job {
    fn partial_cmp(&self, other: &Job) -> Option<Ordering> { Some(self.cmp(other)) }
}

impl PartialEq for Job {
    fn eq(&self, other: &Job) -> bool { self.0 == other.0 }
}

impl Eq for Job {}

fn letters<'a>(jobs: impl IntoIterator<Item = &'a Job>) -> String {
    jobs.into_iter().map(|job| job.1).collect()
}

fn heap(random: &mut Random) {
    let jobs: Vec<Job> = ('a'..='z').map(|name| Job(random.below(4), name)).collect();
    let mut pushed = BinaryHeap::new();
    for job in &jobs {
        pushed.push(job.clone());
    }
    let mut built = BinaryHeap::from(jobs.clone());
    println!("{} {} {}", letters(&pushed), letters(&built), letters(&built.clone().into_sorted_vec()));
    built.extend(jobs[..3].iter().cloned());
    built.retain(|job| job.1 != 'k');
    built.peek_mut().unwrap().0 = 0;
    built.append(&mut pushed.clone());
    println!("{}", letters(&built));
    println!("{}", std::iter::from_fn(|| pushed.pop()).map(|job| job.1).collect::<String>());
    let mut least: BinaryHeap<_> = [5, 1, 8, 3].into_iter().map(Reverse).collect();
    println!("{:?} {least:?}", least.clone().pop());
    least.clear();
    println!("{:?}", least.peek());
}

fn main() {
    let mut random = Random(2);
    deque_against_vec(&mut random);
    heap(&mut random);
}
