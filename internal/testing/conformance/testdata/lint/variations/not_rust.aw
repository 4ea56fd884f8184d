// What rustc refuses, beside what it accepts.
#![warn(not_rust)]


trait Job { async fn run(&self); }
async fn through(job: &dyn Job) { job.run().await } //~ WARN not-rust
async fn down(n: u32) { if n > 0 { down(n - 1).await } } //~ WARN not-rust
async fn boxed(n: u32) { if n > 0 { Box::pin(boxed(n - 1)).await } }
fn dangling() -> &'static u32 { let n = 1; &n } //~ WARN not-rust
fn outlived() {
    let outer;
    { let inner = 5; outer = &inner; } //~ WARN not-rust
    println!("{outer}");
    let copied = { let inner = 5; let near = &inner; *near };
    println!("{copied}");
}

fn main() {}
