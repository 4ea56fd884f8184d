// A key-value store that speaks the Redis protocol: PING, ECHO, GET, SET, DEL and INCR, with pipelining.
//
//     asyncc run kv.aw -- 127.0.0.1:6379
//     redis-cli incr visits
//
//@ server: yes
use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Write};
use std::rc::Rc;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{sleep, timeout};

/// The most bytes and words in a command.
const MAX_COMMAND: usize = 1024 * 1024;
const MAX_WORDS: i64 = 1024;
/// How many bytes of replies may gather before they are sent.
const BATCH: usize = 64 * 1024;

/// One thread serves every client, as in Redis, so a command is atomic without a lock.
type Store = Rc<RefCell<HashMap<Vec<u8>, Vec<u8>>>>;

/// Why the input does not begin with a command.
enum Stop {
    Incomplete,
    Invalid(&'static str),
}

/// Takes a number only as Redis would write it, so not `+5`, `007` or `-0`.
fn number<N: std::str::FromStr>(digits: &[u8]) -> Option<N> {
    match digits {
        [b'0'] | [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', ..] => std::str::from_utf8(digits).ok()?.parse().ok(),
        _ => None,
    }
}

fn take_line<'a>(input: &mut &'a [u8]) -> Result<&'a [u8], Stop> {
    let end = input.iter().position(|byte| *byte == b'\n').ok_or(Stop::Incomplete)?;
    let line = &input[..end];
    *input = &input[end + 1..];
    Ok(line.strip_suffix(b"\r").unwrap_or(line))
}

/// Returns the words of the first command, and what follows it. A command is an array of strings, or a line as people type it.
fn parse(mut input: &[u8]) -> Result<(Vec<&[u8]>, &[u8]), Stop> {
    let line = take_line(&mut input)?;
    let [b'*', count @ ..] = line else {
        return Ok((line.split(|byte| *byte == b' ').filter(|word| !word.is_empty()).collect(), input));
    };
    let count: i64 = number(count).filter(|count| *count <= MAX_WORDS).ok_or(Stop::Invalid("invalid multibulk length"))?;
    let mut words = Vec::with_capacity(count.max(0) as usize);
    for _ in 0..count {
        let [b'$', length @ ..] = take_line(&mut input)? else { return Err(Stop::Invalid("expected '$'")) };
        let length: usize = number(length).filter(|length| *length <= MAX_COMMAND).ok_or(Stop::Invalid("invalid bulk length"))?;
        if input.len() < length + 2 {
            return Err(Stop::Incomplete);
        }
        words.push(&input[..length]);
        input = input[length..].strip_prefix(b"\r\n").ok_or(Stop::Invalid("expected the end of the string"))?;
    }
    Ok((words, input))
}

fn write_string(output: &mut Vec<u8>, bytes: &[u8]) -> io::Result<()> {
    write!(output, "${}\r\n", bytes.len())?;
    output.extend_from_slice(bytes);
    write!(output, "\r\n")
}

fn execute(words: &[&[u8]], store: &Store, output: &mut Vec<u8>) -> io::Result<()> {
    let [name, arguments @ ..] = words else { return Ok(()) };
    let name = String::from_utf8_lossy(name).to_ascii_lowercase();
    let mut store = store.borrow_mut();
    match (name.as_str(), arguments) {
        ("ping", []) => write!(output, "+PONG\r\n"),
        ("ping" | "echo", [text]) => write_string(output, text),
        ("get", [key]) => match store.get(*key) {
            Some(value) => write_string(output, value),
            None => write!(output, "$-1\r\n"),
        },
        ("set", [key, value]) => {
            store.insert(key.to_vec(), value.to_vec());
            write!(output, "+OK\r\n")
        }
        ("del", [_, ..]) => write!(output, ":{}\r\n", arguments.iter().filter_map(|key| store.remove(*key)).count()),
        ("incr", [key]) => match store.get(*key).map_or(Some(0), |old| number::<i64>(old)) {
            Some(i64::MAX) => write!(output, "-ERR increment or decrement would overflow\r\n"),
            Some(old) => {
                let new = old + 1;
                store.insert(key.to_vec(), new.to_string().into_bytes());
                write!(output, ":{new}\r\n")
            }
            None => write!(output, "-ERR value is not an integer or out of range\r\n"),
        },
        ("ping" | "echo" | "get" | "set" | "del" | "incr", _) => write!(output, "-ERR wrong number of arguments for '{name}' command\r\n"),
        _ => write!(output, "-ERR unknown command {name:?}\r\n"), // Quoted, so that the name cannot end the line.
    }
}

/// Answers all the commands that one read brings with one write.
async fn converse(mut socket: TcpStream, store: Store) -> io::Result<()> {
    socket.set_nodelay(true)?;
    let (mut input, mut output) = (Vec::with_capacity(512), Vec::new());
    loop {
        let room = (MAX_COMMAND - input.len()) as u64;
        if (&mut socket).take(room).read_buf(&mut input).await? == 0 {
            return Ok(());
        }
        let mut unread = input.as_slice();
        let stop = loop {
            match parse(unread) {
                Ok((words, rest)) => {
                    execute(&words, &store, &mut output)?;
                    unread = rest;
                }
                Err(Stop::Incomplete) if unread.len() == MAX_COMMAND => break Stop::Invalid("command too large"),
                Err(stop) => break stop,
            }
            if output.len() >= BATCH {
                socket.write_all(&output).await?;
                output.clear();
            }
        };
        if let Stop::Invalid(reason) = stop {
            write!(output, "-ERR Protocol error: {reason}\r\n")?;
            return refuse(socket, &output).await;
        }
        socket.write_all(&output).await?;
        output.clear();
        let used = input.len() - unread.len();
        input.drain(..used);
    }
}

/// Closing with bytes unread would reset the connection, and the client might then miss the reply.
async fn refuse(mut socket: TcpStream, reply: &[u8]) -> io::Result<()> {
    socket.write_all(reply).await?;
    socket.shutdown().await?;
    timeout(Duration::from_secs(2), tokio::io::copy(&mut socket, &mut tokio::io::sink())).await??;
    Ok(())
}

async fn serve(listener: TcpListener) -> io::Result<()> {
    println!("listening on {}", listener.local_addr()?);
    let store = Store::default();
    loop {
        match listener.accept().await {
            Ok((socket, _)) => drop(spawn_local(converse(socket, store.clone()))),
            Err(error) => {
                // Most likely there is no descriptor left. Trying again at once would only spin.
                eprintln!("cannot accept: {error}");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    let address = std::env::args().nth(1).unwrap_or("127.0.0.1:6379".to_string());
    let listener = TcpListener::bind(address).await?;
    let clients = LocalSet::new();
    tokio::select! {
        biased;
        result = tokio::signal::ctrl_c() => result?,
        result = clients.run_until(serve(listener)) => result?,
    }
    drop(clients); // which closes their connections
    println!("stopped");
    Ok(())
}
