// `#[tokio::main]` makes a blocking function of any async one.
use std::fmt::Debug;
use std::time::Duration;
use tokio::runtime::Handle;

struct Loud(&'static str);

impl Drop for Loud {
    fn drop(&mut self) {
        println!("dropped {}", self.0);
    }
}

struct Counter(u32);

impl Counter {
    #[tokio::main(flavor = "current_thread", start_paused = true)]
    async fn wait(&mut self, hours: u64) -> &u32 {
        tokio::time::sleep(Duration::from_secs(3600 * hours)).await;
        self.0 += 1;
        &self.0
    }
}

#[tokio::main(worker_threads = 2)]
async fn shown<T: Debug + Send + 'static>(value: T) -> impl Debug {
    (tokio::spawn(async move { value }).await.unwrap(), Handle::current().runtime_flavor())
}

#[::tokio::main]
async fn parsed(text: &str) -> Result<u8, Box<dyn std::error::Error>> {
    if text.is_empty() {
        return Err("empty".into());
    }
    Ok(text.parse::<u8>()? + 1)
}

// The runtime ends, and drops its tasks, before the parameters go.
#[tokio::main(flavor = "current_thread")]
async fn leaves_a_task(_unused: Loud, moved: Loud) {
    tokio::spawn(async move {
        let _kept = moved;
        std::future::pending::<()>().await
    });
    tokio::task::yield_now().await;
}

mod inner {
    #[tokio::main]
    pub async fn main() {
        println!("inner main");
    }
}

fn main() {
    println!("{} {:?}", Counter(1).wait(5), shown("text"));
    println!("{:?} {} {}", parsed("4"), parsed("").unwrap_err(), parsed("x").is_err());
    leaves_a_task(Loud("parameter"), Loud("in the task"));
    inner::main();
}
