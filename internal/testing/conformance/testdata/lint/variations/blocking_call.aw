// Blocking through traits, generics, closures and renamed imports.
use std::thread::sleep as nap;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(10);

trait Store { fn load(&self) -> usize; }
struct Disk;
struct Memory;
impl Store for Disk { fn load(&self) -> usize { std::fs::read("a").unwrap().len() } }
impl Store for Memory { fn load(&self) -> usize { 1 } }
fn via<S: Store>(store: &S) -> usize { store.load() }

#[tokio::main]
async fn main() {
    nap(TICK); //~ WARN blocking-call
    via(&Memory);
    via(&Disk); //~ WARN blocking-call
    let (slow, quick): (Box<dyn Store>, Box<dyn Store>) = (Box::new(Disk), Box::new(Memory));
    slow.load(); //~ WARN blocking-call
    quick.load();
    let _: Vec<_> = ["a"].iter().map(|path| std::fs::read(path)).collect(); //~ WARN blocking-call
    let (tx, rx) = std::sync::mpsc::channel();
    let worker = std::thread::spawn(move || { nap(TICK); tx.send(1) });
    let _ = rx.try_recv();
    let _ = rx.recv(); //~ WARN blocking-call
    let _ = worker.join(); //~ WARN blocking-call
    let _ = std::io::stdin().read_line(&mut String::new()); //~ WARN blocking-call
    tokio::task::block_in_place(|| nap(TICK));
    *std::sync::RwLock::new(1).write().unwrap() += 1;
}
