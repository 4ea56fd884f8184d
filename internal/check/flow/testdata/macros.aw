// Tokio's macros. This file needs Tokio, so plain rustc cannot confirm it.

async fn take<T>(_value: T) {}

async fn joined() {
    let future = take(1);
    tokio::join!(future, take(2));
    future.await; //~ ERROR use-after-move
}

async fn selected_in_a_loop() {
    let future = take(1);
    loop {
        tokio::select! {
            _ = future => {} //~ ERROR use-after-move: in previous iteration of loop
            _ = take(2) => {}
        }
    }
}

async fn selected_by_reference(s: String) {
    let future = take(1);
    tokio::pin!(future);
    let n;
    loop {
        tokio::select! {
            _ = &mut future => { n = 1; drop(s); break }
            _ = take(2) => {}
            else => { n = 2; drop(s); break }
        }
    }
    take(n).await;
}

async fn in_one_handler(s: String) {
    tokio::select! {
        _ = take(1) => drop(s),
        _ = take(2) => drop(&s),
    }
    take(s).await; //~ ERROR use-after-move
}

fn main() {}
