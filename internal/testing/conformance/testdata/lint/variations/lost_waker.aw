// Paths to `Pending` in closures and state machines.
use std::future::poll_fn;
use std::pin::Pin;
use std::task::Context;
use std::task::Poll;
use std::task::Waker;
use tokio::sync::mpsc;

struct Alarm { started: bool, rung: bool, waker: Option<Waker>, inner: Pin<Box<tokio::time::Sleep>> }

impl Alarm {
    fn poll_started(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        if self.rung { return Poll::Ready(()); }
        if !self.started {
            self.started = true;
            let waker = cx.waker().clone();
            std::thread::spawn(move || waker.wake());
        }
        Poll::Pending
    }
    fn keep(&mut self, waker: &Waker) { self.waker = Some(waker.clone()); }
    fn poll_kept(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        if self.waker.is_none() { self.keep(cx.waker()); }
        Poll::Pending
    }
    fn poll_twice(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        if self.inner.as_mut().poll(cx).is_pending() { return Poll::Pending; }
        if self.rung { return Poll::Ready(()); }
        self.rung = true;
        Poll::Pending //~ WARN lost-waker
    }
    fn poll_unused(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        let _waker = cx.waker().clone();
        match self.rung {
            true => Poll::Ready(()),
            false => Poll::Pending, //~ WARN lost-waker
        }
    }
}

struct Both { timers: [Option<Pin<Box<tokio::time::Sleep>>>; 2], done: (bool, bool) }

impl Both {
    fn poll_flags(&mut self, cx: &mut Context<'_>, a: &mut Alarm, b: &mut Alarm) -> Poll<()> {
        if !self.done.0 { self.done.0 = a.inner.as_mut().poll(cx).is_ready(); }
        if !self.done.1 { self.done.1 = b.inner.as_mut().poll(cx).is_ready(); }
        if self.done.0 && self.done.1 { Poll::Ready(()) } else { Poll::Pending }
    }
    fn poll_first(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        for timer in self.timers.iter_mut().flatten() {
            if timer.as_mut().poll(cx).is_ready() { return Poll::Ready(()); }
        }
        Poll::Pending
    }
    fn poll_if_set(&mut self, cx: &mut Context<'_>, timer: &mut Option<Pin<Box<tokio::time::Sleep>>>) -> Poll<()> {
        match timer { Some(timer) => timer.as_mut().poll(cx), None => Poll::Pending }
    }
    fn poll_and_set(&mut self, cx: &mut Context<'_>, timer: &mut Option<Pin<Box<tokio::time::Sleep>>>) -> Poll<()> {
        if let Some(timer) = timer { return timer.as_mut().poll(cx); }
        *timer = Some(Box::pin(tokio::time::sleep(Duration::ZERO)));
        Poll::Pending //~ WARN lost-waker
    }
    fn poll_slots(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        for slot in &mut self.timers {
            if let Some(timer) = slot && timer.as_mut().poll(cx).is_ready() { *slot = None; }
        }
        match &self.timers { [None, None] => Poll::Ready(()), _ => Poll::Pending }
    }
}

fn poll_large(rx: &mut mpsc::Receiver<u32>, cx: &mut Context<'_>) -> Poll<u32> {
    match rx.poll_recv(cx) {
        Poll::Ready(Some(n)) if n > 3 => Poll::Ready(n),
        _ => Poll::Pending, //~ WARN lost-waker
    }
}

async fn closures(rx: &mut mpsc::Receiver<u32>) {
    let mut n = 0;
    poll_fn(|_| { n += 1; if n > 2 { Poll::Ready(()) } else { Poll::Pending } }).await; //~ WARN lost-waker
    poll_fn(|cx| rx.poll_recv(cx)).await;
    poll_fn(|_| Poll::<()>::Pending).await;
}

fn main() {}
