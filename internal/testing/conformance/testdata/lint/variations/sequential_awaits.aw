// Independent methods and operands, and awaits whose order matters.
use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::sleep;

const TICK: Duration = Duration::from_millis(10);

struct Client { base: u32, calls: Cell<u32> }

impl Client {
    async fn get(&self, key: &str) -> u32 { sleep(TICK).await; self.base + key.len() as u32 }
    async fn counted(&self) -> u32 { sleep(TICK).await; self.calls.replace(self.calls.get() + 1) }
    async fn bump(&mut self) -> u32 { sleep(TICK).await; self.base += 1; self.base }
}
async fn loud(n: u32) -> u32 { sleep(TICK).await; println!("{n}"); n }
async fn checked(n: u32) -> Option<u32> { sleep(TICK).await; n.checked_sub(1) }

async fn methods(client: Arc<Client>) -> u32 {
    let a = client.get("a").await;
    let b = client.get("b").await; //~ WARN sequential-awaits
    a + b
}
async fn operands(client: &Client) -> u32 { client.get("a").await + client.get("b").await } //~ WARN sequential-awaits
async fn cell(client: &Client) -> u32 { client.counted().await + client.counted().await }
async fn changed(client: &mut Client) -> u32 { client.bump().await + client.get("a").await }
async fn printing() -> u32 { loud(1).await + loud(2).await }
async fn guarded() -> Option<u32> { Some(checked(1).await? + checked(2).await?) }
async fn derived(client: &Client) -> u32 {
    let a = client.get("a").await;
    let key = format!("{a}");
    a + client.get(&key).await
}

fn main() {}
