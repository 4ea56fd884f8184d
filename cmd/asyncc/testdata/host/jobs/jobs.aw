//! Work for the tests to call.

use std::sync::atomic::{AtomicU64, Ordering};
use tokio::sync::Mutex;

extern "go" {
    #[go = "*Log"] type Log;
    #[go = ".Add"] fn log(log: Log, line: &str);
    #[go = "*time.Location"] type Zone;

    async fn wait_for_cancel(log: Log) -> Result<(), go::Error>;
    async fn request_id() -> String;
    fn relabel();
    fn area(shape: &Shape) -> f64;
    #[go = "os.Open"] fn open(name: &str) -> Result<File, go::Error>;
    #[go = "*os.File"] type File;
    #[go = "example.com/host/twin.Double"] async fn double_in_twin(n: i64) -> Result<i64, go::Error>;
}

/// A figure.
pub struct Shape {
    /// How it is drawn.
    pub kind: Kind,
    pub sides: Vec<f64>,
    pub owner_id: Option<u32>,
    pub inside: Option<Box<Shape>>,
}

pub enum Kind { Solid, Dashed = 5 }

/// Scales a shape and those inside it.
pub async fn scale(shape: Shape, by: f64) -> Shape {
    yield_now().await;
    let inside = match shape.inside { Some(inner) => Some(Box::new(scale(*inner, by).await)), None => None };
    Shape { sides: shape.sides.iter().map(|side| side * by).collect(), inside, ..shape }
}

pub async fn kind(shape: Shape) -> Kind { shape.kind }

pub async fn measure(shape: &Shape) -> f64 { area(shape) }

pub async fn split(text: &str, r#type: char, func: usize) -> (Vec<String>, usize) {
    let parts: Vec<String> = text.splitn(func, r#type).map(String::from).collect();
    let count = parts.len();
    (parts, count)
}

pub async fn fill(buffer: &mut [u8], len: u8) { buffer.fill(len) }

pub async fn same_zone(zone: Option<Zone>) -> Option<Zone> { zone }

pub async fn parse(text: String) -> Result<i32, std::num::ParseIntError> { text.parse() }

#[derive(Debug)]
enum Refusal { Busy(u8) }

pub async fn refuse() -> Result<(), Refusal> { Err(Refusal::Busy(3)) }

pub async fn touch(name: &str) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    open(name)?;
    Ok(())
}

static TOTAL: Mutex<u64> = Mutex::const_new(0);
static CALLS: AtomicU64 = AtomicU64::new(0);

/// Adds to a total that all calls share, and holds its lock across an await.
pub async fn add(n: u64) -> (u64, u64) {
    let mut total = TOTAL.lock().await;
    let before = *total;
    *total = spawn(async move { before + n }).await.unwrap();
    (*total, CALLS.fetch_add(1, Ordering::SeqCst) + 1)
}

struct Noisy(Log, &'static str);

impl Drop for Noisy {
    fn drop(&mut self) { log(self.0, self.1) }
}

pub async fn hang(to: Log) {
    let _guard = Noisy(to, "dropped");
    spawn(async move {
        let _guard = Noisy(to, "child dropped");
        std::future::pending::<()>().await
    });
    yield_now().await;
    let _ = wait_for_cancel(to).await;
    log(to, "went on");
}

pub async fn deadlock() {
    let lock = Mutex::new(());
    let _held = lock.lock().await;
    let _again = lock.lock().await;
}

pub async fn crash(to: Log, index: usize) -> u8 {
    let _guard = Noisy(to, "unwound");
    [1, 2][index]
}

pub async fn quit() { std::process::exit(3) }

pub async fn await_signal() -> std::io::Result<()> { tokio::signal::ctrl_c().await }

pub async fn whose() -> String {
    relabel();
    sleep(Duration::from_millis(1)).await;
    request_id().await
}

pub async fn quadruple(n: i64) -> Result<i64, go::Error> {
    let twice = double_in_twin(n).await?;
    Ok(spawn_blocking(move || twice * 2).await.unwrap())
}

pub async fn blink(to: Log, name: String, period: Duration, times: u32) -> Duration {
    let (_guard, start) = (Noisy(to, "off"), Instant::now());
    for _ in 0..times {
        sleep(period).await;
        log(to, &format!("{name}@{}", start.elapsed().as_millis()));
    }
    start.elapsed()
}

pub async fn toss(to: Log) -> ! {
    loop {
        select! {
            _ = async {} => log(to, "heads"),
            _ = async {} => log(to, "tails"),
        }
        yield_now().await;
    }
}
