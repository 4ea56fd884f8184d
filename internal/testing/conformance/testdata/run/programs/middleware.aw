use std::future::Future;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use tokio::time::{Instant, sleep, timeout};

type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;
type BoxError = Box<dyn std::error::Error + Send + Sync>;

trait Service<Req> {
    type Response;
    fn call(&self, req: Req) -> BoxFuture<'_, Result<Self::Response, BoxError>>;
}
trait Layer<S> {
    type Service;
    fn layer(&self, inner: S) -> Self::Service;
}

struct ServiceFn<F>(F);
impl<F, Fut, Req, Res> Service<Req> for ServiceFn<F>
where
    F: Fn(Req) -> Fut,
    Fut: Future<Output = Result<Res, BoxError>> + Send + 'static,
{
    type Response = Res;
    fn call(&self, req: Req) -> BoxFuture<'_, Result<Res, BoxError>> {
        Box::pin((self.0)(req))
    }
}

struct Timeout<S>(S, Duration);
impl<S, Req> Service<Req> for Timeout<S>
where
    S: Service<Req> + Sync,
    Req: Send + 'static,
{
    type Response = S::Response;
    fn call(&self, req: Req) -> BoxFuture<'_, Result<S::Response, BoxError>> {
        Box::pin(async move { timeout(self.1, self.0.call(req)).await? })
    }
}
struct Retry<S> {
    inner: S,
    max: u32,
}
impl<S, Req> Service<Req> for Retry<S>
where
    S: Service<Req> + Sync,
    Req: Clone + Send + 'static,
    S::Response: Send,
{
    type Response = (u32, S::Response);
    fn call(&self, req: Req) -> BoxFuture<'_, Result<Self::Response, BoxError>> {
        Box::pin(async move {
            for attempt in 1.. {
                match self.inner.call(req.clone()).await {
                    Ok(r) => return Ok((attempt, r)),
                    Err(e) if attempt >= self.max => return Err(format!("gave up: {e}").into()),
                    Err(e) => println!("attempt {attempt}: {e} (elapsed: {})", e.is::<tokio::time::error::Elapsed>()),
                }
                sleep(Duration::from_millis(10) * 2u32.pow(attempt)).await;
            }
            unreachable!()
        })
    }
}
impl<S> Layer<S> for Duration {
    type Service = Timeout<S>;
    fn layer(&self, s: S) -> Timeout<S> {
        Timeout(s, *self)
    }
}
struct RetryLayer(u32);
impl<S> Layer<S> for RetryLayer {
    type Service = Retry<S>;
    fn layer(&self, inner: S) -> Retry<S> {
        Retry { inner, max: self.0 }
    }
}
trait With: Sized {
    fn with<L: Layer<Self>>(self, l: L) -> L::Service {
        l.layer(self)
    }
}
impl<T> With for T {}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let calls = Arc::new(AtomicUsize::new(0));
    let svc = ServiceFn({
        let calls = Arc::clone(&calls);
        move |req: String| {
            let n = calls.fetch_add(1, SeqCst);
            async move {
                if n == 0 {
                    sleep(Duration::from_secs(1)).await;
                }
                if req.is_empty() || n == 1 {
                    return Err(BoxError::from("bad request"));
                }
                Ok(req.to_uppercase())
            }
        }
    })
    .with(Duration::from_millis(50))
    .with(RetryLayer(3));
    let start = Instant::now();
    for req in ["hello", ""] {
        println!("{:?} at {:?}", svc.call(req.to_owned()).await.map_err(|e| e.to_string()), start.elapsed());
    }
    println!("{calls:?}");
}
