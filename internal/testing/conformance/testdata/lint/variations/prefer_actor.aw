// One lock that several tasks change, and one that they only read.
#![warn(prefer_actor)]
use std::sync::Arc;
use tokio::sync::Mutex;

async fn add(total: Arc<Mutex<u32>>) { *total.lock().await += 1; }
fn start(total: &Arc<Mutex<u32>>) { tokio::spawn(add(total.clone())); }

fn tasks() {
    let total = Arc::new(Mutex::new(0)); //~ WARN prefer-actor
    start(&total);
    start(&total);
    let settings = Arc::new(Mutex::new(0));
    start(&settings);
    for _ in 0..3 {
        let settings = settings.clone();
        tokio::spawn(async move { println!("{}", *settings.lock().await) });
    }
}

fn main() {}
