// A machine holds the future that it awaits inline, so a recursive one would have to contain itself.
// asyncc boxes the one call that closes the cycle. In Rust you write `Box::pin(depth(n - 1)).await`, which works here too.
//
//     asyncc inspect examples/recursion.aw depth
//
//@ reference: no

async fn depth(n: u32) -> u32 {
    if n == 0 {
        return 0;
    }
    yield_now().await;
    1 + depth(n - 1).await
}

async fn main() {
    println!("depth {}", depth(10_000).await);
}
