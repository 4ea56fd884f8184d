// A variable that is on the heap, because a box points to it, is moved before an await and gets a new value after it.
struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {}", self.0); }
}

async fn refill(mut parameter: Noisy, give_away: bool) {
    let mut local = Noisy(2);
    if give_away {
        drop((local, parameter));
        tokio::task::yield_now().await;
    } else {
        let both = vec![&mut local, &mut parameter];
        println!("{}", both[0].0 + both[1].0);
    }
    local = Noisy(3);
    parameter = Noisy(4);
    tokio::task::yield_now().await;
    println!("{}", local.0 + parameter.0);
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    refill(Noisy(1), true).await;
    refill(Noisy(1), false).await;
}
