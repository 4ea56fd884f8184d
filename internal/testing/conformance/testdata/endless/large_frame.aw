//@ exit: 101
//@ stderr: async recursion holds more than 1 GiB of frames
async fn scan(depth: usize) -> usize {
    let mut seen = [0u8; 100_000];
    seen[depth % 1000] = 1;
    scan(depth + 1).await + seen[depth % 7] as usize
}

async fn main() {
    print!("started");
    scan(0).await;
}
