// Seeded random operations on both maps, compared with a plain array. Values count how many of them are alive.
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }
}

fn run(keys: usize, steps: usize, random: &mut Random) {
    let alive = Rc::new(());
    let mut model: Vec<Option<usize>> = vec![None; keys];
    let mut hashed = HashMap::new();
    let mut tree = BTreeMap::new();
    let mut largest = 0;
    for step in 0..steps {
        let key = random.below(keys);
        // The maps grow for a quarter of the steps, then shrink to almost nothing, twice.
        let inserts = if step * 4 / steps % 2 == 0 { 80 } else { 1 };
        if random.below(100) < inserts {
            let old = model[key].replace(step);
            assert_eq!(hashed.insert(key.to_string(), (step, alive.clone())).map(|v| v.0), old);
            assert_eq!(tree.insert(key, (step, alive.clone())).map(|v| v.0), old);
        } else {
            let old = model[key].take();
            assert_eq!(hashed.remove(&key.to_string()).map(|v| v.0), old);
            assert_eq!(tree.remove(&key).map(|v| v.0), old);
        }
        let probe = random.below(keys);
        assert_eq!(hashed.get(probe.to_string().as_str()).map(|v| v.0), model[probe]);
        assert_eq!(tree.get(&probe).map(|v| v.0), model[probe]);
        assert_eq!(Rc::strong_count(&alive), 1 + hashed.len() + tree.len());
        largest = largest.max(tree.len());
        if step % (steps / 50) == 0 {
            let present = |from: usize, to: usize| (from..to).filter(|k| model[*k].is_some());
            let (from, to) = (key.min(probe), key.max(probe));
            assert!(tree.keys().copied().eq(present(0, keys)));
            assert!(tree.range(from..to).map(|(k, _)| *k).eq(present(from, to)));
            assert!(tree.range(from..=to).rev().map(|(k, _)| *k).eq(present(from, to + 1).rev()));
            let mut lower = tree.clone();
            let upper = lower.split_off(&key);
            assert!(lower.into_keys().eq(present(0, key)) && upper.into_keys().eq(present(key, keys)));
            assert_eq!(hashed.values().map(|v| v.0).sum::<usize>(), model.iter().flatten().sum::<usize>());
        }
    }
    print!("{keys} keys: at most {largest}, finally {}, ", tree.len());
    drop((hashed, tree));
    println!("{} alive", Rc::strong_count(&alive) - 1);
}

fn main() {
    let mut random = Random(1);
    run(10, 500, &mut random);
    run(200, 5_000, &mut random);
    run(2_500, 40_000, &mut random);
}
