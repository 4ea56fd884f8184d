// Holds 200 MB until a line comes on standard input, and then only waits for the next.
use tokio::io::{AsyncBufReadExt, BufReader, stdin};

#[tokio::main]
async fn main() {
    let mut lines = BufReader::new(stdin()).lines();
    let held: Vec<Vec<u8>> = (0..200).map(|_| vec![1; 1 << 20]).collect();
    println!("full");
    lines.next_line().await.unwrap();
    std::hint::black_box(held);
    lines.next_line().await.unwrap();
}
