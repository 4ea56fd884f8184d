use std::collections::{BTreeMap, BTreeSet};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Duration, Instant, sleep};
use tokio::{select, spawn};

type Id = usize;
#[derive(Debug, Clone, Copy)]
enum Kind {
    Ask,
    Vote,
    Beat,
}
#[derive(Debug, Clone, Copy)]
struct Msg {
    from: Id,
    term: u64,
    kind: Kind,
}
#[derive(Debug, Default, PartialEq)]
enum Role {
    #[default]
    Follower,
    Candidate(BTreeSet<Id>),
    Leader,
}
#[derive(Default)]
struct Node {
    id: Id,
    term: u64,
    role: Role,
    peers: BTreeMap<Id, UnboundedSender<Msg>>,
}
impl Node {
    fn tell(&self, to: impl Fn(Id) -> bool, kind: Kind) {
        let &Self { id: from, term, ref peers, .. } = self;
        for (_, tx) in peers.iter().filter(|(id, _)| **id != from && to(**id)) {
            let _ = tx.send(Msg { from, term, kind });
        }
    }
    async fn run(mut self, mut rx: UnboundedReceiver<Msg>, t0: Instant) {
        let patience = Duration::from_millis(150 + 37 * self.id as u64);
        let mut timer = std::pin::pin!(sleep(patience));
        loop {
            select! {
                () = timer.as_mut() => if self.role == Role::Leader { self.tell(|_| true, Kind::Beat) } else {
                    self.term += 1;
                    self.role = Role::Candidate([self.id].into());
                    self.tell(|_| true, Kind::Ask);
                },
                Some(m @ Msg { term, .. }) = rx.recv() => match (m.kind, &mut self.role) {
                    _ if term < self.term => continue,
                    (Kind::Ask, role) if term > self.term => { *role = Role::Follower; self.term = term; self.tell(|id| id == m.from, Kind::Vote) }
                    (Kind::Vote, Role::Candidate(votes)) => {
                        votes.insert(m.from);
                        if votes.len() > self.peers.len() / 2 {
                            println!("{:?}: {} leads term {term}", t0.elapsed(), self.id);
                            self.role = Role::Leader;
                        }
                    }
                    (Kind::Beat | Kind::Ask | Kind::Vote, _) => {}
                },
            }
            timer
                .as_mut()
                .reset(Instant::now() + if matches!(self.role, Role::Leader) { patience / 4 } else { patience });
        }
    }
}
#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let (peers, inboxes): (BTreeMap<_, _>, Vec<_>) = (0..5)
        .map(|id| {
            let (tx, rx) = unbounded_channel();
            ((id, tx), rx)
        })
        .unzip();
    let t0 = Instant::now();
    let nodes: Vec<_> = std::iter::zip(0.., inboxes)
        .map(|(id, rx)| spawn(Node { id, peers: peers.clone(), ..Default::default() }.run(rx, t0)))
        .collect();
    for node in nodes.into_iter().take(3) {
        sleep(Duration::from_millis(700)).await;
        node.abort();
        println!("cancelled: {}", node.await.unwrap_err().is_cancelled());
    }
    println!("{:?}", peers.values().map(UnboundedSender::is_closed).collect::<Vec<_>>());
}
