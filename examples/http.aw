// An HTTP/1.1 server with keep-alive. `GET /` greets, and `POST /echo` sends the body back.
//
//     asyncc run http.aw -- 127.0.0.1:8080
//     curl -d hello http://127.0.0.1:8080/echo
//
//@ server: yes
use std::io::{self, Write};
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

/// The most bytes in all the lines of a request, and in its body.
const MAX_LINES: u64 = 16 * 1024;
const MAX_BODY: usize = 1024 * 1024;
/// How long a client may take to begin a request, and then to finish the exchange.
const PATIENCE: Duration = Duration::from_secs(60);
/// How long a connection that is being closed may still take.
const GRACE: Duration = Duration::from_secs(2);

/// Why a connection ends early: the client is gone, or is to be told this status.
enum Failure {
    Gone,
    Refused(&'static str),
}

const BAD_REQUEST: Failure = Failure::Refused("400 Bad Request");
const TOO_LARGE: Failure = Failure::Refused("413 Content Too Large");

impl From<io::Error> for Failure {
    fn from(_: io::Error) -> Failure {
        Failure::Gone
    }
}

#[derive(Default)]
struct Request {
    method: String,
    path: String,
    keep_alive: bool,
    has_host: bool,
    expects_continue: bool,
    chunked: bool,
    length: Option<usize>,
    body: Vec<u8>,
}

impl Request {
    fn add_header(&mut self, line: &str) -> Result<(), Failure> {
        let (name, value) = line.split_once(':').ok_or(BAD_REQUEST)?;
        let (is, value) = (|known: &str| name.eq_ignore_ascii_case(known), value.trim());
        if name.is_empty() || name.bytes().any(|byte| byte <= b' ') {
            return Err(BAD_REQUEST);
        } else if is("host") {
            self.has_host = true;
        } else if is("connection") {
            self.keep_alive &= !value.split(',').any(|option| option.trim().eq_ignore_ascii_case("close"));
        } else if is("expect") {
            self.expects_continue = value.eq_ignore_ascii_case("100-continue");
        } else if is("content-length") || is("transfer-encoding") {
            // With two of these, a proxy and this server could disagree about where the request ends.
            if self.chunked || self.length.is_some() {
                return Err(BAD_REQUEST);
            } else if is("content-length") {
                self.length = Some(size(value, 10)?);
            } else if value.eq_ignore_ascii_case("chunked") {
                self.chunked = true;
            } else {
                return Err(Failure::Refused("501 Not Implemented"));
            }
        }
        Ok(())
    }
}

fn size(digits: &str, radix: u32) -> Result<usize, Failure> {
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        return Err(BAD_REQUEST);
    }
    usize::from_str_radix(digits, radix).ok().filter(|size| *size <= MAX_BODY).ok_or(TOO_LARGE)
}

struct Connection {
    stream: BufReader<TcpStream>,
    /// The line being read, and later the response being written.
    scratch: Vec<u8>,
    /// How many more bytes the lines of this request may have.
    allowance: u64,
}

impl Connection {
    async fn line(&mut self) -> Result<&str, Failure> {
        self.scratch.clear();
        self.allowance -= (&mut self.stream).take(self.allowance).read_until(b'\n', &mut self.scratch).await? as u64;
        match self.scratch.as_slice() {
            [line @ .., b'\r', b'\n'] => std::str::from_utf8(line).map_err(|_| BAD_REQUEST),
            _ if self.allowance == 0 => Err(Failure::Refused("431 Request Header Fields Too Large")),
            _ => Err(BAD_REQUEST),
        }
    }

    async fn read_head(&mut self) -> Result<Request, Failure> {
        self.allowance = MAX_LINES;
        let (method, rest) = self.line().await?.split_once(' ').ok_or(BAD_REQUEST)?;
        let (target, modern) = match rest.split_once(' ') {
            Some((target, "HTTP/1.1")) => (target, true),
            Some((target, "HTTP/1.0")) => (target, false),
            _ => return Err(BAD_REQUEST),
        };
        let path = target.split_once('?').map_or(target, |(path, _)| path).to_string();
        let mut request = Request { method: method.to_string(), path, keep_alive: modern, ..Request::default() };
        loop {
            match self.line().await? {
                "" if modern && !request.has_host => return Err(BAD_REQUEST),
                "" => return Ok(request),
                header => request.add_header(header)?,
            }
        }
    }

    async fn read_body(&mut self, request: &mut Request) -> Result<(), Failure> {
        if request.expects_continue {
            self.stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n").await?;
        }
        if !request.chunked {
            return self.read_piece(request.length.unwrap_or(0), &mut request.body).await;
        }
        loop {
            let line = self.line().await?;
            let length = size(line.split_once(';').map_or(line, |(digits, _)| digits), 16)?;
            if length == 0 {
                while !self.line().await?.is_empty() {}
                return Ok(());
            }
            self.read_piece(length, &mut request.body).await?;
            self.allowance = MAX_LINES;
            if !self.line().await?.is_empty() {
                return Err(BAD_REQUEST);
            }
        }
    }

    /// The body grows as its bytes arrive, so announcing a large one takes no memory.
    async fn read_piece(&mut self, length: usize, body: &mut Vec<u8>) -> Result<(), Failure> {
        if body.len() + length > MAX_BODY {
            return Err(TOO_LARGE);
        }
        if length > 0 && (&mut self.stream).take(length as u64).read_to_end(body).await? < length {
            return Err(BAD_REQUEST);
        }
        Ok(())
    }

    async fn respond(&mut self, request: &Request, status: &str, headers: &str, body: &[u8]) -> io::Result<()> {
        let close = if request.keep_alive { "" } else { "Connection: close\r\n" };
        self.scratch.clear();
        write!(self.scratch, "HTTP/1.1 {status}\r\nContent-Type: text/plain\r\nContent-Length: {}\r\n{close}{headers}\r\n", body.len())?;
        if request.method != "HEAD" {
            self.scratch.extend_from_slice(body);
        }
        self.stream.write_all(&self.scratch).await?;
        if self.scratch.capacity() > MAX_LINES as usize {
            self.scratch = Vec::new();
        }
        Ok(())
    }

    /// Answers one request, and tells whether another may follow.
    async fn exchange(&mut self) -> Result<bool, Failure> {
        let mut request = self.read_head().await?;
        self.read_body(&mut request).await?;
        let (status, headers, body): (&str, &str, &[u8]) = match (request.method.as_str(), request.path.as_str()) {
            ("GET" | "HEAD", "/") => ("200 OK", "", b"Hello, world!\n"),
            ("POST", "/echo") => ("200 OK", "", &request.body),
            (_, "/") => ("405 Method Not Allowed", "Allow: GET, HEAD\r\n", b""),
            (_, "/echo") => ("405 Method Not Allowed", "Allow: POST\r\n", b""),
            _ => ("404 Not Found", "", b""),
        };
        self.respond(&request, status, headers, body).await?;
        Ok(request.keep_alive)
    }

    /// Closing with bytes unread would reset the connection, and the client might then miss the response.
    async fn refuse(&mut self, status: &str) -> io::Result<u64> {
        self.respond(&Request::default(), status, "", b"").await?;
        self.stream.shutdown().await?;
        tokio::io::copy(&mut self.stream, &mut tokio::io::sink()).await
    }
}

async fn converse(socket: TcpStream, closing: CancellationToken) {
    let _ = socket.set_nodelay(true);
    let mut connection = Connection { stream: BufReader::new(socket), scratch: Vec::new(), allowance: 0 };
    let closed = closing.cancelled();
    tokio::pin!(closed);
    loop {
        tokio::select! {
            biased;
            input = timeout(PATIENCE, connection.stream.fill_buf()) => if !matches!(input, Ok(Ok([_, ..]))) { return },
            _ = &mut closed => return,
        }
        match timeout(PATIENCE, connection.exchange()).await {
            Ok(Ok(true)) if !closing.is_cancelled() => {}
            Ok(Err(Failure::Refused(status))) => return drop(timeout(GRACE, connection.refuse(status)).await),
            _ => return,
        }
    }
}

async fn serve(listener: TcpListener, connections: &mut JoinSet<()>, closing: &CancellationToken) -> io::Result<()> {
    println!("listening on {}", listener.local_addr()?);
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((socket, _)) => drop(connections.spawn(converse(socket, closing.clone()))),
                Err(error) => {
                    // Most likely there is no descriptor left. Trying again at once would only spin.
                    eprintln!("cannot accept: {error}");
                    sleep(Duration::from_millis(100)).await;
                }
            },
            Some(_) = connections.join_next() => {}
        }
    }
}

#[tokio::main]
async fn main() -> io::Result<()> {
    let address = std::env::args().nth(1).unwrap_or("127.0.0.1:8080".to_string());
    let listener = TcpListener::bind(address).await?;
    let (mut connections, closing) = (JoinSet::new(), CancellationToken::new());
    tokio::select! {
        biased;
        result = tokio::signal::ctrl_c() => result?,
        result = serve(listener, &mut connections, &closing) => result?,
    }
    // Idle connections close now, and the others after their response.
    closing.cancel();
    let _ = timeout(GRACE, async { while connections.join_next().await.is_some() {} }).await;
    println!("stopped");
    Ok(())
}
