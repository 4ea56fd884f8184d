use std::borrow::Borrow;
use std::collections::{HashMap, VecDeque, hash_map::Entry};
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::sync::Arc;
use tokio::sync::Mutex;
use tokio::time::{self, Duration, Instant};

#[derive(Debug, Default, Clone, Copy)]
struct Stats {
    hits: u32,
    misses: u32,
    evictions: u32,
}

struct Lru<K, V> {
    cap: NonZeroUsize,
    ttl: Duration,
    map: HashMap<K, (V, Instant)>,
    order: VecDeque<K>,
    stats: Stats,
}

impl<K: Hash + Eq + Clone, V> Lru<K, V> {
    fn new(cap: NonZeroUsize, ttl: Duration) -> Self {
        Self { cap, ttl, map: Default::default(), order: VecDeque::new(), stats: Stats::default() }
    }
    fn get<Q>(&mut self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        let now = Instant::now();
        self.map.retain(|_, (_, at)| now.duration_since(*at) < self.ttl);
        self.order.retain(|k| self.map.contains_key::<K>(k));
        match self.order.iter().position(|k| k.borrow() == key) {
            Some(i) => {
                let k = self.order.remove(i)?;
                self.order.push_back(k);
                self.stats.hits += 1;
            }
            None => self.stats.misses += 1,
        }
        self.map.get(key).map(|(v, _)| v)
    }
    fn put(&mut self, key: K, v: V) -> Option<V> {
        match self.map.entry(key) {
            Entry::Occupied(mut e) => return Some(e.insert((v, Instant::now())).0),
            Entry::Vacant(e) => {
                self.order.push_back(e.key().clone());
                e.insert((v, Instant::now()));
            }
        }
        if self.map.len() > self.cap.get() {
            self.stats.evictions += 1;
            self.map.remove(&self.order.pop_front()?);
        }
        None
    }
}

async fn load(cache: &Mutex<Lru<String, Arc<str>>>, key: &str) -> Arc<str> {
    if let Some(v) = cache.lock().await.get(key).cloned() {
        return v;
    }
    time::sleep(Duration::from_millis(30)).await;
    let v: Arc<str> = key.repeat(2).into();
    cache.lock().await.put(key.into(), v.clone());
    v
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let cache = Mutex::new(Lru::new(NonZeroUsize::new(2).unwrap(), Duration::from_millis(100)));
    let t0 = Instant::now();
    for key in "a b a c b a a".split(' ') {
        let v = load(&cache, key).await;
        println!("{:>4}ms {key} -> {v}", t0.elapsed().as_millis());
    }
    let Lru { stats, order, .. } = cache.into_inner();
    println!("{stats:?} {order:?} {:.1}%", 100.0 * f64::from(stats.hits) / (stats.hits + stats.misses) as f64);
}
