// Losses through methods, helpers, blocks and buffers, beside the ways to avoid them.
use std::collections::VecDeque;
use std::time::Duration;
use tokio::io::DuplexStream;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::sync::mpsc;
use tokio::time::Interval;
use tokio::time::sleep;
use tokio::time::timeout;

const TICK: Duration = Duration::from_millis(10);

struct Link { stream: DuplexStream, pending: Vec<u8>, running: bool, jobs: VecDeque<String>, parked: Option<String> }

impl Link {
    async fn frame(&mut self) -> std::io::Result<Vec<u8>> {
        let len = self.stream.read_u8().await?;
        let mut body = vec![0; len as usize];
        self.stream.read(&mut body).await?;
        Ok(body)
    }
    async fn buffered(&mut self) -> Option<Vec<u8>> {
        let mut chunk = [0u8; 16];
        while self.pending.len() < 8 {
            let n = self.stream.read(&mut chunk).await.ok()?;
            self.pending.extend_from_slice(&chunk[..n]);
        }
        Some(self.pending.drain(..8).collect())
    }
    async fn job(&mut self) -> Option<String> {
        let job = self.jobs.pop_front()?;
        sleep(TICK).await;
        Some(job)
    }
    async fn parked(&mut self, rx: &mut mpsc::Receiver<String>) -> Option<String> {
        if self.parked.is_none() { self.parked = Some(rx.recv().await?); }
        sleep(TICK).await;
        self.parked.take()
    }
    async fn run(&mut self, rx: &mut mpsc::Receiver<String>) {
        loop { tokio::select! { _ = self.frame() => {} _ = sleep(TICK) => {} } if !self.running { break; } } //~ WARN cancel-unsafe
        for _ in 0..3 { let _ = timeout(TICK, self.buffered()).await; }
        for _ in 0..3 { let _ = timeout(TICK, self.parked(rx)).await; }
        for _ in 0..3 { let _ = timeout(TICK, self.job()).await; } //~ WARN cancel-unsafe
    }
    async fn until_stopped(&mut self) {
        let mut bytes = [0u8; 4];
        while self.running {
            tokio::select! { _ = self.stream.read_exact(&mut bytes) => {} _ = sleep(TICK) => self.running = false }
        }
    }
}

async fn gather(rx: &mut mpsc::Receiver<u32>) -> Vec<u32> {
    let mut all = Vec::new();
    while all.len() < 3 { if let Some(n) = rx.recv().await { all.push(n); } }
    all
}
async fn fill(rx: &mut mpsc::Receiver<u32>, all: &mut Vec<u32>) {
    while all.len() < 3 { if let Some(n) = rx.recv().await { all.push(n); } }
}
async fn even(rx: &mut mpsc::Receiver<u32>) -> Option<u32> {
    loop { let n = rx.recv().await?; if n % 2 == 0 { return Some(n); } }
}
async fn batches(mut rx: mpsc::Receiver<u32>, mut ticker: Interval) {
    let mut kept = Vec::new();
    for _ in 0..3 { tokio::select! { _ = fill(&mut rx, &mut kept) => kept.clear(), _ = ticker.tick() => {} } }
    for _ in 0..3 { tokio::select! { _ = even(&mut rx) => {} _ = ticker.tick() => {} } }
    for _ in 0..3 { tokio::select! { _ = gather(&mut rx) => {} _ = ticker.tick() => {} } } //~ WARN cancel-unsafe
    for _ in 0..3 { let mut fresh = Vec::new(); let _ = timeout(TICK, fill(&mut rx, &mut fresh)).await; } //~ WARN cancel-unsafe
    for _ in 0..3 { let _ = timeout(TICK, async { (rx.recv().await, rx.recv().await) }).await; } //~ WARN cancel-unsafe
}

async fn gives_up(mut stream: DuplexStream, mut other: DuplexStream) -> Result<(), Box<dyn std::error::Error>> {
    let mut bytes = [0u8; 4];
    for _ in 0..3 { timeout(TICK, stream.read_exact(&mut bytes)).await??; }
    for _ in 0..3 { timeout(TICK, stream.read_exact(&mut bytes)).await.map_err(|_| "slow")??; }
    for _ in 0..3 { timeout(TICK, stream.read_exact(&mut bytes)).await.expect("slow")?; }
    while let Ok(Ok(_)) = timeout(TICK, other.read_exact(&mut bytes)).await {}
    other.write_all(b"bye").await?;
    Ok(())
}
async fn each_once(streams: Vec<DuplexStream>) {
    for mut stream in streams { let _ = timeout(TICK, stream.read_u32()).await; }
}
async fn word(stream: &mut DuplexStream) -> Option<u32> {
    timeout(TICK, stream.read_u32()).await.ok()?.ok() //~ WARN cancel-unsafe
}
async fn last_word(stream: &mut DuplexStream) -> Option<u32> { timeout(TICK, stream.read_u32()).await.ok()?.ok() }
async fn words(mut a: DuplexStream, mut b: DuplexStream) {
    while let Some(_) = last_word(&mut b).await {}
    while word(&mut a).await.is_none() {}
}
async fn lines(mut reader: BufReader<DuplexStream>) {
    let (mut bytes, mut text) = (Vec::new(), String::new());
    while timeout(TICK, reader.read_until(10, &mut bytes)).await.is_err() {}
    while timeout(TICK, reader.read_line(&mut text)).await.is_err() {} //~ WARN cancel-unsafe
}
async fn both(tx: &mpsc::Sender<u32>) { let _ = tx.send(1).await; let _ = tx.send(2).await; }
async fn sends(tx: mpsc::Sender<u32>, texts: mpsc::Sender<String>, text: String) {
    let mut next = 0;
    while next < 5 { tokio::select! { _ = tx.send(next) => next += 1, _ = sleep(TICK) => {} } }
    while timeout(TICK, texts.send(text.clone())).await.is_err() {}
    for n in 0..5 { tokio::select! { _ = texts.send(format!("{n}")) => {} _ = sleep(TICK) => {} } } //~ WARN cancel-unsafe
    while timeout(TICK, both(&tx)).await.is_err() {} //~ WARN cancel-unsafe
}
async fn pinned_each_round(mut stream: DuplexStream) {
    loop {
        let read = stream.read_u64();
        tokio::pin!(read);
        tokio::select! { _ = &mut read => break, _ = sleep(TICK) => {} } //~ WARN cancel-unsafe
    }
}

fn connect() -> DuplexStream { tokio::io::duplex(8).0 }
fn reconnect(link: &mut Link) { link.stream = connect(); }

async fn replaces_the_stream(mut stream: DuplexStream, link: &mut Link, header: &mut [u8]) {
    while timeout(TICK, stream.read_exact(header)).await.is_err() { stream = connect(); }
    while timeout(TICK, link.stream.read_exact(header)).await.is_err() { link.stream = connect(); }
    while timeout(TICK, link.stream.read_exact(header)).await.is_err() { reconnect(link); }
}

async fn top_up(rx: &mut mpsc::Receiver<u32>, batch: &mut Vec<u32>) {
    while batch.len() < 3 && let Some(n) = rx.recv().await { batch.push(n); }
}
fn flush(batch: &mut Vec<u32>) { println!("{batch:?}"); batch.clear(); }

async fn uses_partial_batches(rx: &mut mpsc::Receiver<u32>, batch: &mut Vec<u32>) {
    for _ in 0..3 {
        let _ = timeout(TICK, top_up(rx, batch)).await;
        if !batch.is_empty() { flush(batch); }
        batch.clear();
    }
    loop {
        let mut fresh = Vec::new();
        let _ = timeout(TICK, top_up(rx, &mut fresh)).await;
        for n in fresh { println!("{n}"); }
    }
}
async fn only_counts_them(rx: &mut mpsc::Receiver<u32>, batch: &mut Vec<u32>) {
    while timeout(TICK, top_up(rx, batch)).await.is_err() { //~ WARN cancel-unsafe
        println!("{}", batch.len());
        batch.clear();
    }
}

fn main() {}
