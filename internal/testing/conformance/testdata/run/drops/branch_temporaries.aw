// The temporaries of a branch die before the first poll, unless select! borrows one as the future.

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

async fn later<T>(label: &str, value: T) -> T {
    println!("start {label}");
    tokio::task::yield_now().await;
    println!("end {label}");
    value
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    tokio::select! {
        biased;
        _ = later("a", D("select temp").0) => println!("handler"),
        _ = &mut Box::pin(async { let _d = D("extended"); std::future::pending::<()>().await }) => {}
    }
    tokio::join!(later("b", D("join temp").0));
    let _ = tokio::try_join!(later("c", Ok::<_, ()>(D("try_join temp").0)));
    tokio::select! { _ = later("d", 1), if D("guard temp").0 != "" => println!("handler") }
}
