// A guard runs once for each alternative that matches, whether or not the alternatives bind.
async fn refuse(what: &str) -> bool {
    tokio::task::yield_now().await;
    println!("asked about {what}");
    false
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    match 15 {
        0..=20 | 10..=30 | 40 if refuse("ranges").await => {}
        0..15 | 15..=16 | 17..99 if refuse("ranges that only touch").await => {}
        15 | 15 if refuse("literals").await => {}
        _ => {}
    }
    match (Some(1), [2, 3], "a") {
        (Some(_) | None | Some(1), [2, _] | [.., 3], "a" | "b") if refuse("nested").await => {}
        (Some(0) | Some(1), _, _) if refuse("disjoint").await => {}
        _ => {}
    }
}
