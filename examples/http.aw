// An HTTP/1.1 server (RFC 9112) with keep-alive. `GET /` greets, and `POST /echo` sends the body back.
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
const NOT_IMPLEMENTED: Failure = Failure::Refused("501 Not Implemented");
const FIELDS_TOO_LARGE: &str = "431 Request Header Fields Too Large";

impl From<io::Error> for Failure {
    fn from(_: io::Error) -> Failure {
        Failure::Gone
    }
}

#[derive(Default)]
struct Request {
    method: String,
    path: String,
    /// Whether it is HTTP/1.1, and not 1.0.
    modern: bool,
    keep_alive: bool,
    has_host: bool,
    expects_continue: bool,
    chunked: bool,
    length: Option<usize>,
    body: Vec<u8>,
}

impl Request {
    /// Begins a request from its first line.
    fn new(line: &[u8]) -> Result<Request, Failure> {
        let (method, rest) = std::str::from_utf8(line).ok().and_then(|line| line.split_once(' ')).ok_or(BAD_REQUEST)?;
        let (target, version) = rest.split_once(" HTTP/").ok_or(BAD_REQUEST)?;
        let modern = match version.as_bytes() {
            [b'1', b'.', minor @ b'0'..=b'9'] => *minor != b'0',
            [b'0'..=b'9', b'.', b'0'..=b'9'] => return Err(Failure::Refused("505 HTTP Version Not Supported")),
            _ => return Err(BAD_REQUEST),
        };
        if !is_token(method.as_bytes()) || !target.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(BAD_REQUEST);
        }
        let path = match (method, target) {
            ("CONNECT", _) => return Err(NOT_IMPLEMENTED),
            ("OPTIONS", "*") => target,
            _ => path_of(target).ok_or(BAD_REQUEST)?,
        };
        Ok(Request { method: method.to_string(), path: path.to_string(), modern, keep_alive: modern, ..Request::default() })
    }

    fn add_header(&mut self, line: &[u8]) -> Result<(), Failure> {
        let (name, value) = field(line)?;
        let is = |known: &str| name.eq_ignore_ascii_case(known.as_bytes());
        let has = |wanted: &str| list(value).any(|item| item.eq_ignore_ascii_case(wanted.as_bytes()));
        if is("host") {
            if self.has_host || !is_host(value) {
                return Err(BAD_REQUEST);
            }
            self.has_host = true;
        } else if is("connection") {
            self.keep_alive &= !has("close");
        } else if is("expect") {
            // An HTTP/1.0 client would take `100 Continue` for the response.
            self.expects_continue |= self.modern && has("100-continue");
        } else if (is("content-length") || is("transfer-encoding")) && (self.chunked || self.length.is_some()) {
            // With two of these, a proxy and this server could disagree about where the request ends.
            return Err(BAD_REQUEST);
        } else if is("content-length") {
            self.length = Some(size(value, 10)?);
        } else if is("transfer-encoding") {
            // Only a last coding of `chunked` tells where the body ends, and HTTP/1.0 has no codings.
            self.chunked = list(value).last().is_some_and(|coding| coding.eq_ignore_ascii_case(b"chunked"));
            if !self.chunked || !self.modern {
                return Err(BAD_REQUEST);
            } else if list(value).count() > 1 {
                return Err(NOT_IMPLEMENTED);
            }
        }
        Ok(())
    }
}

/// The path of `/path?query`, or of `http://host/path?query`.
fn path_of(target: &str) -> Option<&str> {
    let target = target.split_once('?').map_or(target, |(path, _)| path);
    if target.starts_with('/') {
        return Some(target);
    }
    let (scheme, rest) = target.split_once("://")?;
    let (host, path) = rest.find('/').map_or((rest, "/"), |slash| rest.split_at(slash));
    let is_http = scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https");
    (is_http && !host.is_empty() && !host.starts_with(':') && is_host(host.as_bytes())).then_some(path)
}

/// Whether this is a name or an address in brackets, with or without a port.
fn is_host(text: &[u8]) -> bool {
    let port = text.iter().rposition(|byte| !byte.is_ascii_digit()).filter(|colon| text[*colon] == b':');
    match &text[..port.unwrap_or(text.len())] {
        [b'[', address @ .., b']'] => !address.is_empty() && has_only(address, b":."),
        name => has_only(name, b"-._~%!$&'()*+,;="),
    }
}

fn is_token(text: &[u8]) -> bool {
    !text.is_empty() && has_only(text, b"-!#$%&'*+.^_`|~")
}

fn has_only(text: &[u8], punctuation: &[u8]) -> bool {
    text.iter().all(|byte| byte.is_ascii_alphanumeric() || punctuation.contains(byte))
}

/// The name and value of a header or trailer. A value is bytes, as it need not be UTF-8.
fn field(line: &[u8]) -> Result<(&[u8], &[u8]), Failure> {
    let colon = line.iter().position(|byte| *byte == b':').filter(|colon| is_token(&line[..*colon])).ok_or(BAD_REQUEST)?;
    Ok((&line[..colon], trim_end(trim_start(&line[colon + 1..]))))
}

fn list(value: &[u8]) -> impl Iterator<Item = &[u8]> {
    value.split(|byte| *byte == b',').map(|item| trim_end(trim_start(item))).filter(|item| !item.is_empty())
}

/// Only spaces and tabs are white space in HTTP.
fn trim_start(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..] = text {
        text = rest;
    }
    text
}

fn trim_end(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., b' ' | b'\t'] = text {
        text = rest;
    }
    text
}

fn size(digits: &[u8], radix: u32) -> Result<usize, Failure> {
    let mut size = 0;
    for digit in digits {
        let digit = (*digit as char).to_digit(radix).ok_or(BAD_REQUEST)?;
        size = (size * radix as usize + digit as usize).min(MAX_BODY + 1);
    }
    if digits.is_empty() { Err(BAD_REQUEST) } else if size > MAX_BODY { Err(TOO_LARGE) } else { Ok(size) }
}

struct Connection {
    stream: BufReader<TcpStream>,
    /// The line being read, and later the response being written.
    scratch: Vec<u8>,
    /// How many more bytes the lines of this request may have.
    allowance: u64,
}

impl Connection {
    /// Reads a line, which has no control characters but tabs. `too_long` is the status if the allowance runs out.
    async fn line(&mut self, too_long: &'static str) -> Result<&[u8], Failure> {
        self.scratch.clear();
        self.allowance -= (&mut self.stream).take(self.allowance).read_until(b'\n', &mut self.scratch).await? as u64;
        match self.scratch.as_slice() {
            [line @ .., b'\r', b'\n'] if line.iter().all(|byte| !byte.is_ascii_control() || *byte == b'\t') => Ok(line),
            _ if self.allowance == 0 => Err(Failure::Refused(too_long)),
            _ => Err(BAD_REQUEST),
        }
    }

    /// Gives `None` for an empty line, which some clients send after a body.
    async fn read_head(&mut self) -> Result<Option<Request>, Failure> {
        self.allowance = MAX_LINES;
        let mut request = match self.line("414 URI Too Long").await? {
            [] => return Ok(None),
            line => Request::new(line)?,
        };
        loop {
            match self.line(FIELDS_TOO_LARGE).await? {
                [] if request.modern && !request.has_host => return Err(BAD_REQUEST),
                [] => return Ok(Some(request)),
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
            self.allowance = MAX_LINES;
            let line = self.line(FIELDS_TOO_LARGE).await?;
            let extensions = line.iter().position(|byte| *byte == b';');
            let length = size(extensions.map_or(line, |start| trim_end(&line[..start])), 16)?;
            if length == 0 {
                break;
            }
            self.read_piece(length, &mut request.body).await?;
            if !self.line(FIELDS_TOO_LARGE).await?.is_empty() {
                return Err(BAD_REQUEST);
            }
        }
        while let trailer @ [_, ..] = self.line(FIELDS_TOO_LARGE).await? {
            field(trailer)?;
        }
        Ok(())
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
        let Some(mut request) = self.read_head().await? else { return Ok(true) };
        self.read_body(&mut request).await?;
        let (status, headers, body): (&str, &str, &[u8]) = match (request.method.as_str(), request.path.as_str()) {
            ("GET" | "HEAD", "/") => ("200 OK", "", b"Hello, world!\n"),
            ("POST", "/echo") => ("200 OK", "", &request.body),
            ("OPTIONS", "*") => ("200 OK", "", b""),
            (_, "/") => ("405 Method Not Allowed", "Allow: GET, HEAD\r\n", b""),
            (_, "/echo") => ("405 Method Not Allowed", "Allow: POST\r\n", b""),
            _ => ("404 Not Found", "", b""),
        };
        self.respond(&request, status, headers, body).await?;
        Ok(request.keep_alive)
    }

    /// Closing with bytes unread would reset the connection, and the client might then miss the last response.
    async fn close(&mut self, refusal: Option<&str>) -> io::Result<u64> {
        if let Some(status) = refusal {
            self.respond(&Request::default(), status, "", b"").await?;
        }
        self.stream.shutdown().await?;
        tokio::io::copy(&mut self.stream, &mut tokio::io::sink()).await
    }
}

async fn converse(socket: TcpStream, closing: CancellationToken) {
    let _ = socket.set_nodelay(true);
    let mut connection = Connection { stream: BufReader::new(socket), scratch: Vec::new(), allowance: 0 };
    let closed = closing.cancelled();
    tokio::pin!(closed);
    let refusal = loop {
        tokio::select! {
            biased;
            input = timeout(PATIENCE, connection.stream.fill_buf()) => if !matches!(input, Ok(Ok([_, ..]))) { return },
            _ = &mut closed => return,
        }
        match timeout(PATIENCE, connection.exchange()).await {
            Ok(Ok(true)) if !closing.is_cancelled() => {}
            Ok(Ok(_)) => break None,
            Ok(Err(Failure::Refused(status))) => break Some(status),
            Ok(Err(Failure::Gone)) | Err(_) => return,
        }
    };
    let _ = timeout(GRACE, connection.close(refusal)).await;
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
