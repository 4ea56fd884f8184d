// A future that becomes `dyn Future + Send` is held to it, through the futures that it awaits.
use std::cell::RefCell;

async fn count(cell: &RefCell<u32>) {
    yield_now().await;
    *cell.borrow_mut() += 1;
}

fn job() -> Pin<Box<dyn Future<Output = ()> + Send>> {
    Box::pin(async { count(&RefCell::new(0)).await }) //~ ERROR future-not-send
}

async fn main() {
    job().await;
    spawn(async {
        let n = *Rc::new(1);
        yield_now().await;
        n
    });
}
