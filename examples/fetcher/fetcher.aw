//! Fetches pages with Go's net/http, several at a time, and gives up on those that take too long.
//!
//!     asyncc run examples/fetcher/fetcher.aw MILLISECONDS URL...

use std::process::ExitCode;
use tokio::sync::Semaphore;

const AT_ONCE: usize = 8;

extern "go" {
    /// In get.go. It takes a context, so dropping the future ends the request.
    async fn get(url: &str) -> Result<Page, go::Error>;

    #[go = "net/http.StatusText"]
    fn status_text(code: i64) -> String;
}

struct Page {
    status: i64,
    body: Vec<u8>,
}

async fn fetch(url: String, limit: Duration, slots: Arc<Semaphore>) -> Result<String, String> {
    let _slot = slots.acquire().await.unwrap();
    match timeout(limit, get(&url)).await {
        Ok(Ok(page)) => Ok(format!("{url}: {} {}, {} bytes", page.status, status_text(page.status), page.body.len())),
        Ok(Err(error)) => Err(format!("{url}: {error}")),
        Err(_) => Err(format!("{url}: no answer in {limit:?}")),
    }
}

async fn main() -> ExitCode {
    let mut args = std::env::args().skip(1);
    let Some(Ok(milliseconds)) = args.next().map(|text| text.parse()) else {
        eprintln!("usage: fetcher MILLISECONDS URL...");
        return ExitCode::from(2);
    };
    let (limit, slots) = (Duration::from_millis(milliseconds), Arc::new(Semaphore::new(AT_ONCE)));
    let fetches: Vec<_> = args.map(|url| spawn(fetch(url, limit, slots.clone()))).collect();

    let mut status = ExitCode::SUCCESS;
    for fetch in fetches {
        match fetch.await.unwrap() {
            Ok(line) => println!("{line}"),
            Err(line) => {
                println!("{line}");
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}
