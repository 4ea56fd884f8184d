// At shutdown, the destructor of a task waits for a later task, which another worker must then drop.
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tokio::task::{JoinHandle, block_in_place};

struct Service(Option<JoinHandle<()>>);
impl Drop for Service {
    fn drop(&mut self) {
        let child = self.0.take().unwrap();
        child.abort();
        let result = block_in_place(|| Handle::current().block_on(child));
        println!("child cancelled: {}", result.unwrap_err().is_cancelled());
    }
}

#[tokio::main(worker_threads = 2)]
async fn main() {
    let (tx, rx) = oneshot::channel();
    tokio::spawn(async move {
        let _service = Service(Some(tokio::spawn(std::future::pending())));
        tx.send(()).unwrap();
        std::future::pending::<()>().await
    });
    rx.await.unwrap();
    tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    println!("main ends");
}
