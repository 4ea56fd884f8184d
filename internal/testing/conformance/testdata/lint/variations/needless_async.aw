// Methods count; stubs, values and allowed items do not.


struct Square(u32);
impl Square {
    async fn area(&self) -> u32 { self.0 * self.0 } //~ WARN needless-async
}
async fn stub() -> u32 { todo!() }
async fn handler() {}
#[allow(needless_async)]
async fn meant() {}
async fn route<F: Future>(make: impl Fn() -> F) { make().await; }
async fn serve() { route(handler).await }

fn main() {}
