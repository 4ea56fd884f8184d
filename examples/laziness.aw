// Calling an async fn runs none of it. The call only makes a machine in its Start state, holding the arguments.
// The work happens when the machine is awaited, and never if it is dropped.
//
//     asyncc inspect examples/laziness.aw greet

#[allow(unknown_lints, needless_async)] // It needs no await to show that a future is lazy.
async fn greet(name: &str) {
    println!("hello, {name}");
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let first = greet("first");
    let second = greet("second");
    let never = greet("never");
    println!("three futures exist, and none has run");
    second.await;
    first.await;
    drop(never);
}
