// A chat room. A client's first line is its name, and every later one goes to all the others.
//
//     asyncc run chat.aw -- 127.0.0.1:7000
//     nc 127.0.0.1 7000
//
//@ server: yes
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::broadcast::{self, error::RecvError};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

/// The most bytes in a line.
const MAX_LINE: usize = 1024;
/// How far a client may fall behind before it misses messages. Nobody waits for a slow one.
const BACKLOG: usize = 256;

#[derive(Clone)]
enum Event {
    Said(SocketAddr, Arc<str>),
    Closing,
}

type Room = broadcast::Sender<Event>;

/// The next line, without the control characters that would act on the others' terminals.
async fn next_line(input: &mut BufReader<ReadHalf<'_>>) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    match input.take(MAX_LINE as u64).read_until(b'\n', &mut line).await? {
        0 => Ok(None),
        MAX_LINE if line.last() != Some(&b'\n') => Err(io::Error::new(io::ErrorKind::InvalidData, "line too long")),
        _ => Ok(Some(String::from_utf8_lossy(&line).chars().filter(|c| !c.is_control()).collect())),
    }
}

/// Passes on what a client says.
async fn listen(input: ReadHalf<'_>, peer: SocketAddr, room: &Room) -> io::Result<()> {
    let mut input = BufReader::new(input);
    let Some(name) = next_line(&mut input).await? else { return Ok(()) };
    let say = |text: String| drop(room.send(Event::Said(peer, text.into())));
    say(format!("* {name} joined\n"));
    let result = loop {
        match next_line(&mut input).await {
            Ok(Some(line)) => say(format!("{name}: {line}\n")),
            end => break end.map(drop),
        }
        tokio::task::yield_now().await; // lets the others keep up with a client that sends many lines at once
    };
    say(format!("* {name} left\n"));
    result
}

/// Tells a client what the others say, until the room closes. Other endings are for `listen` to notice.
async fn tell(mut output: WriteHalf<'_>, peer: SocketAddr, mut events: broadcast::Receiver<Event>) {
    let mut text: Arc<str> = "* what is your name?\n".into();
    loop {
        let _ = output.write_all(text.as_bytes()).await;
        text = loop {
            match events.recv().await {
                Ok(Event::Said(speaker, _)) if speaker == peer => {}
                Ok(Event::Said(_, text)) => break text,
                Err(RecvError::Lagged(count)) => break format!("* you missed {count} messages\n").into(),
                Ok(Event::Closing) | Err(RecvError::Closed) => return,
            }
        };
    }
}

#[allow(cancel_unsafe)] // the farewell can follow half a line, but only for a client that has stopped reading
async fn converse(mut socket: TcpStream, peer: SocketAddr, room: Room, events: broadcast::Receiver<Event>) {
    let (input, output) = socket.split();
    // Both branches run for the whole visit, so neither is cancelled and then begun again.
    let farewell = tokio::select! {
        result = listen(input, peer, &room) => result.map_or_else(|error| error.to_string(), |_| "goodbye".to_string()),
        _ = tell(output, peer, events) => "the room is closing".to_string(),
    };
    let _ = timeout(Duration::from_secs(1), socket.write_all(format!("* {farewell}\n").as_bytes())).await;
}

async fn serve(listener: TcpListener, clients: &mut JoinSet<()>, room: &Room) -> io::Result<()> {
    println!("listening on {}", listener.local_addr()?);
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((socket, peer)) => drop(clients.spawn(converse(socket, peer, room.clone(), room.subscribe()))),
                Err(error) => {
                    // Most likely there is no descriptor left. Trying again at once would only spin.
                    eprintln!("cannot accept: {error}");
                    sleep(Duration::from_millis(100)).await;
                }
            },
            Some(_) = clients.join_next() => {}
        }
    }
}

#[tokio::main]
async fn main() -> io::Result<()> {
    let address = std::env::args().nth(1).unwrap_or("127.0.0.1:7000".to_string());
    let listener = TcpListener::bind(address).await?;
    let (mut clients, room) = (JoinSet::new(), broadcast::channel(BACKLOG).0);
    tokio::select! {
        biased;
        result = tokio::signal::ctrl_c() => result?,
        result = serve(listener, &mut clients, &room) => result?,
    }
    let _ = room.send(Event::Closing);
    let _ = timeout(Duration::from_secs(2), async { while clients.join_next().await.is_some() {} }).await;
    println!("stopped");
    Ok(())
}
