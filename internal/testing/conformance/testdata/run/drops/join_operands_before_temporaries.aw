// While the futures of a join! or select! are being made, those made so far are dropped before the temporaries.
struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {}", self.0); }
}

async fn keep<T>(value: T) -> T { value }

async fn joining(missing: Option<u32>) -> Option<u32> {
    tokio::join!(keep(Noisy(1)), keep(Noisy(2).0), keep(Noisy(3)), keep(missing?));
    None
}

async fn selecting() {
    tokio::select! {
        _ = keep(Noisy(4)) => {}
        _ = keep(Noisy(5).0 + std::future::pending::<u32>().await) => {}
    }
}

fn holds(_: Noisy, _: u32, _: u32) -> bool { true }

async fn conditional(missing: Option<u32>) -> Option<u32> {
    tokio::select! {
        _ = keep(0), if holds(Noisy(6), Noisy(7).0, missing?) => None,
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    joining(None).await;
    conditional(None).await;
    tokio::select! {
        biased;
        _ = selecting() => {}
        _ = async {} => println!("cancelled"),
    }
}
