use std::collections::HashMap;
use std::marker::PhantomData;
use std::pin::Pin;
use std::str::FromStr;
use std::sync::Arc;

#[derive(Default, Debug)]
struct Request {
    params: Vec<String>,
    body: String,
}
#[derive(Debug)]
struct Response(u16, String);
trait IntoResponse {
    fn into_response(self) -> Response;
}
impl IntoResponse for String {
    fn into_response(self) -> Response {
        Response(200, self)
    }
}
impl IntoResponse for &'static str {
    fn into_response(self) -> Response {
        self.to_string().into_response()
    }
}
impl<T: IntoResponse> IntoResponse for (u16, T) {
    fn into_response(self) -> Response {
        Response(self.0, self.1.into_response().1)
    }
}
impl<T: IntoResponse, E: IntoResponse> IntoResponse for Result<T, E> {
    fn into_response(self) -> Response {
        self.map_or_else(E::into_response, T::into_response)
    }
}
trait Extract: Sized + Send {
    fn extract(r: &mut Request) -> Result<Self, Response>;
}
struct Param<T>(T);
struct Body(String);
impl<T: FromStr + Send> Extract for Param<T>
where
    T::Err: std::fmt::Display,
{
    fn extract(r: &mut Request) -> Result<Self, Response> {
        r.params.remove(0).parse().map(Param).map_err(|e: T::Err| Response(400, e.to_string()))
    }
}
impl Extract for Body {
    fn extract(r: &mut Request) -> Result<Self, Response> {
        Ok(Body(std::mem::take(&mut r.body)))
    }
}
type Fut = Pin<Box<dyn Future<Output = Response> + Send>>;
trait Handler<Args>: Send + Sync + 'static {
    fn call(&self, r: Request) -> Result<Fut, Response>;
}
fn boxed(f: impl Future<Output: IntoResponse> + Send + 'static) -> Fut {
    Box::pin(async { f.await.into_response() })
}
impl<F, R> Handler<()> for F
where
    F: Fn() -> R + Send + Sync + 'static,
    R: Future<Output: IntoResponse> + Send + 'static,
{
    fn call(&self, _: Request) -> Result<Fut, Response> {
        Ok(boxed(self()))
    }
}
impl<F, R, A: Extract, B: Extract> Handler<(A, B)> for F
where
    F: Fn(A, B) -> R + Send + Sync + 'static,
    R: Future + Send + 'static,
    R::Output: IntoResponse,
{
    fn call(&self, mut r: Request) -> Result<Fut, Response> {
        Ok(boxed(self(A::extract(&mut r)?, B::extract(&mut r)?)))
    }
}
struct Erased<H, A>(H, PhantomData<fn() -> A>);
trait Route: Send + Sync {
    fn run(&self, r: Request) -> Fut;
}
impl<H: Handler<A>, A> Route for Erased<H, A> {
    fn run(&self, r: Request) -> Fut {
        self.0.call(r).unwrap_or_else(|e| Box::pin(std::future::ready(e)))
    }
}
#[derive(Default)]
struct Router(HashMap<&'static str, Arc<dyn Route>>);
impl Router {
    fn route<A: 'static>(mut self, name: &'static str, h: impl Handler<A>) -> Self {
        self.0.insert(name, Arc::new(Erased(h, PhantomData)));
        self
    }
    async fn serve(&self, path: &str, body: &str) -> Response {
        let mut parts = path.trim_matches('/').split('/');
        if let Some(name) = parts.next()
            && let Some(route) = self.0.get(name)
        {
            route.run(Request { params: parts.map(String::from).collect(), body: body.into() }).await
        } else {
            (404, "no route").into_response()
        }
    }
}
async fn div(Param(a): Param<i32>, Param(b): Param<i32>) -> Result<String, (u16, &'static str)> {
    Ok(a.checked_div(b).ok_or((422, "zero"))?.to_string())
}
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let app = Router::default()
        .route("", || async { "home" })
        .route("div", div)
        .route("echo", |Param(n): Param<usize>, Body(b): Body| async move { (201, b.repeat(n)) });
    for path in ["/", "/div/9/2", "/div/1/0", "/div/x/1", "/echo/3/", "/zzz"] {
        println!("{path:10} {:?}", app.serve(path, "ab").await);
    }
}
