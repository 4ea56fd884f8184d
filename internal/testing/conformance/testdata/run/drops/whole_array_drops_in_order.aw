// An array that is still whole is dropped first to last, though its elements are moved further on.
struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {}", self.0); }
}

async fn split(early: bool) {
    let all = [Noisy(1), Noisy(2), Noisy(3)];
    tokio::task::yield_now().await;
    if early {
        return;
    }
    let [_, middle, _] = all;
    println!("took {}", middle.0);
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    split(true).await;
    split(false).await;
    tokio::select! {
        biased;
        _ = split(false) => {}
        _ = async {} => println!("cancelled"),
    }
}
