//! The channel under both `std::sync::mpsc` and `tokio::sync::mpsc`: a typed buffer beside the runtime's `Channel`.

use std::intrinsics::{element, is_null, len, make, read, size_of, write, zeroed};
use std::marker::PhantomPinned;
use std::slice::raw::take;
use std::sync::raw::{PENDING, READY, RawNotify, RawSemaphore, Waiter};
use std::task::{Describe, Dump};
use tokio::sync::mpsc::error::{SendError, TryRecvError, TrySendError};
use tokio::task::consume_budget;

extern "go" {
    #[go = "rt/sync.Channel"] #[shape = "pp448p888p8888"] type RawChannel;

    #[go = "rt/sync.NewChannel"] #[quiet] fn new_channel(capacity: usize) -> RawChannel;
    #[go = ".Slots"] #[quiet] fn slots(c: &RawChannel) -> &RawSemaphore;
    #[go = ".Capacity"] #[quiet] fn capacity(c: &RawChannel) -> usize;
    #[go = ".Sent"] #[quiet] fn sent(c: &RawChannel) -> usize;
    #[go = ".Received"] #[quiet] fn received(c: &RawChannel) -> usize;
    #[go = ".Counts"] fn counts(c: &RawChannel) -> (usize, usize);
    #[go = ".PollSend"] fn poll_send(c: &RawChannel, waiter: &mut Waiter, cx: &mut Context) -> u8;
    #[go = ".TrySend"] fn try_send(c: &RawChannel) -> u8;
    #[go = ".SendReserved"] fn send_reserved(c: &RawChannel);
    #[go = ".Publish"] fn publish(c: &RawChannel);
    #[go = ".PollReserve"] fn poll_reserve(c: &RawChannel, waiter: &mut Waiter, cx: &mut Context) -> u8;
    #[go = ".CancelSend"] fn cancel_send(c: &RawChannel, waiter: &mut Waiter);
    #[go = ".AnnounceEnd"] fn announce_end(c: &RawChannel);
    #[go = ".Unreserve"] fn unreserve(c: &RawChannel);
    #[go = ".PollReceive"] fn poll_receive(c: &RawChannel, cx: &mut Context) -> u8;
    #[go = ".TryReceive"] fn try_receive(c: &RawChannel) -> u8;
    #[go = ".Consume"] fn consume(c: &RawChannel);
    #[go = ".AddSender"] fn add_sender(c: &RawChannel) -> bool;
    #[go = ".DropSender"] fn drop_sender(c: &RawChannel);
    #[go = ".DropReceiver"] fn drop_receiver(c: &RawChannel);
}

/// The largest ring that an empty channel keeps.
const KEPT_BYTES: usize = 4 << 20;

pub(crate) struct Channel<T> {
    raw: RawChannel,
    /// A ring, whose length is a power of two, or 0 until a message needs it.
    buffer: *mut [T],
    closed: RawNotify,
}

impl<T: Send> Sync for Channel<T> {}

/// Makes a channel, which is unbounded if `capacity` is 0.
pub(crate) fn channel<T>(capacity: usize) -> (Tx<T>, Rx<T>) {
    let channel = Arc::new(Channel { raw: new_channel(capacity), buffer: zeroed(), closed: RawNotify::new() });
    (Tx(Arc::clone(&channel)), Rx(channel))
}

impl<T> Channel<T> {
    pub(crate) fn slots(&self) -> &RawSemaphore { slots(&self.raw) }
    pub(crate) fn capacity(&self) -> usize { capacity(&self.raw) }
    pub(crate) fn len(&self) -> usize { counts(&self.raw).0 }
    pub(crate) fn senders(&self) -> usize { counts(&self.raw).1 }
    pub(crate) fn unreserve(&self) { unreserve(&self.raw) }

    pub(crate) fn reserve(&self) -> Reserve<T> { Reserve { channel: self, waiter: zeroed(), pinned: PhantomPinned } }
    pub(crate) fn send(&self, value: T) -> Sending<T> { Sending { place: self.reserve(), value: Some(value) } }

    pub(crate) fn try_send(&self, value: T) -> Result<(), TrySendError<T>> {
        match try_send(&self.raw) {
            READY => Ok(self.push(value)),
            PENDING => Err(TrySendError::Full(value)),
            _ => Err(TrySendError::Closed(value)),
        }
    }

    pub(crate) fn send_unbounded(&self, value: T) -> Result<(), SendError<T>> {
        if try_send(&self.raw) == READY { Ok(self.push(value)) } else { Err(SendError(value)) }
    }

    pub(crate) fn send_reserved(&self, value: T) {
        send_reserved(&self.raw);
        self.push(value);
    }

    pub(crate) fn recv(&self) -> Recv<T> { Recv(self) }

    pub(crate) fn poll_recv(&self, cx: &mut Context) -> Poll<Option<T>> {
        match poll_receive(&self.raw, cx) {
            READY => Poll::Ready(Some(self.pop())),
            PENDING => Poll::Pending,
            _ => Poll::Ready(None),
        }
    }

    pub(crate) fn try_recv(&self) -> Result<T, TryRecvError> {
        match try_receive(&self.raw) {
            READY => Ok(self.pop()),
            PENDING => Err(TryRecvError::Empty),
            _ => Err(TryRecvError::Disconnected),
        }
    }

    pub(crate) async fn recv_many(&self, buffer: &mut Vec<T>, limit: usize) -> usize {
        if limit == 0 {
            consume_budget().await;
            return 0;
        }
        let first = self.recv().await;
        self.append_from(first, buffer, limit)
    }

    pub(crate) fn poll_recv_many(&self, cx: &mut Context, buffer: &mut Vec<T>, limit: usize) -> Poll<usize> {
        if limit == 0 { return Pin::new_unchecked(&mut consume_budget()).poll(cx).map(|()| 0); }
        self.poll_recv(cx).map(|first| self.append_from(first, buffer, limit))
    }

    /// Appends `first` and the messages that wait behind it, up to `limit` in all, and tells how many.
    fn append_from(&self, first: Option<T>, buffer: &mut Vec<T>, limit: usize) -> usize {
        let Some(first) = first else { return 0 };
        buffer.push(first);
        let mut count = 1;
        while count < limit && let Ok(value) = self.try_recv() {
            buffer.push(value);
            count += 1;
        }
        count
    }

    pub(crate) fn close(&self) {
        self.slots().close();
        self.closed.notify_all();
    }

    pub(crate) async fn closed(&self) {
        let closed = self.closed.notified("the receiver of an mpsc channel to go");
        if !self.slots().is_closed() { closed.await; }
    }

    fn drop_messages(&self) { while self.try_recv().is_ok() {} }

    /// Only after the runtime has granted access, which this ends.
    fn push(&self, value: T) {
        if sent(&self.raw) - received(&self.raw) == len(&*self.buffer) { self.grow(); }
        write(element(self.buffer, place(self.buffer, sent(&self.raw))), value);
        publish(&self.raw);
    }

    /// Like `push`.
    fn pop(&self) -> T {
        let value = take(self.buffer, place(self.buffer, received(&self.raw)));
        if len(&*self.buffer) * size_of::<T>() > KEPT_BYTES { self.release_if_drained(); }
        consume(&self.raw);
        value
    }

    /// Lets go of the ring as its last message leaves, so that a burst does not hold memory for good.
    #[cold]
    fn release_if_drained(&self) {
        if sent(&self.raw) - received(&self.raw) == 1 { write(&self.buffer as *mut *mut [T], zeroed()); }
    }

    #[cold]
    fn grow(&self) {
        let size = (2 * len(&*self.buffer)).max(4);
        let larger: *mut [T] = make(size, size);
        for number in received(&self.raw)..sent(&self.raw) {
            write(element(larger, place(larger, number)), read(element(self.buffer, place(self.buffer, number))));
        }
        write(&self.buffer as *mut *mut [T], larger);
    }
}

fn place<T>(ring: *mut [T], number: usize) -> usize { number & (len(&*ring) - 1) }

/// A permit can send after the receiver has gone.
#[drops_parameters]
impl<T> Drop for Channel<T> {
    fn drop(&mut self) { self.drop_messages() }
}

/// A counted sender.
pub(crate) struct Tx<T>(pub(crate) Arc<Channel<T>>);

impl<T> Tx<T> {
    /// Another sender, unless all are gone.
    pub(crate) fn upgrade(channel: &Arc<Channel<T>>) -> Option<Tx<T>> {
        if add_sender(&channel.raw) { Some(Tx(Arc::clone(channel))) } else { None }
    }
}

impl<T> Clone for Tx<T> {
    fn clone(&self) -> Tx<T> {
        add_sender(&self.0.raw);
        Tx(Arc::clone(&self.0))
    }
}

impl<T> Drop for Tx<T> {
    fn drop(&mut self) { drop_sender(&self.0.raw) }
}

/// The receiver. Its end closes the channel and drops the messages in it.
pub(crate) struct Rx<T>(pub(crate) Arc<Channel<T>>);

impl<T> Drop for Rx<T> {
    fn drop(&mut self) {
        self.0.close();
        let _rest = Unreceived(&*self.0);
        drop_receiver(&self.0.raw);
        self.0.drop_messages();
    }
}

/// Drops the messages behind one whose destructor has panicked.
struct Unreceived<T>(&Channel<T>);

impl<T> Drop for Unreceived<T> {
    fn drop(&mut self) { self.0.drop_messages() }
}

/// Waits for a place in the buffer. The output is false if the channel was closed.
pub(crate) struct Reserve<T> {
    channel: &Channel<T>,
    waiter: Waiter,
    pinned: PhantomPinned,
}

impl<T> Future for Reserve<T> {
    type Output = bool;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<bool> {
        let status = poll_reserve(&self.pointer.channel.raw, &mut self.pointer.waiter, cx);
        if status == PENDING { return Poll::Pending; }
        if status != READY { announce_end(&self.pointer.channel.raw); }
        Poll::Ready(status == READY)
    }
}

impl<T> Drop for Reserve<T> {
    fn drop(&mut self) { cancel_send(&self.channel.raw, &mut self.waiter) }
}

impl<T> Describe for Reserve<T> {
    fn describe(&self, dump: &mut Dump) { dump.wait("room in a full mpsc channel") }
}

/// Waits for a place in the buffer, and fills it.
pub struct Sending<T> {
    place: Reserve<T>,
    value: Option<T>,
}

impl<T> Future for Sending<T> {
    type Output = Result<(), SendError<T>>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<(), SendError<T>>> {
        let this = self.pointer;
        let channel = this.place.channel;
        let Some(unsent) = &mut this.value else { panic!("`async fn` resumed after completion") };
        let status = poll_send(&channel.raw, &mut this.place.waiter, cx);
        if status == PENDING { return Poll::Pending; }
        let value = read(unsent as *mut T);
        write(&mut this.value as *mut Option<T>, None);
        if status == READY { return Poll::Ready(Ok(channel.push(value))); }
        announce_end(&channel.raw);
        Poll::Ready(Err(SendError(value)))
    }
}

impl<T> Describe for Sending<T> {
    fn describe(&self, dump: &mut Dump) { self.place.describe(dump) }
}

/// Waits for a message.
pub struct Recv<T>(&Channel<T>);

impl<T> Recv<T> {
    /// The reference is cleared on completion, which keeps the future to one word.
    fn is_done(&self) -> bool { is_null(self.0 as *mut Channel<T>) }
}

impl<T> !Unpin for Recv<T> {}

impl<T> Future for Recv<T> {
    type Output = Option<T>;
    fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Option<T>> {
        let this = self.pointer;
        if this.is_done() { panic!("`async fn` resumed after completion"); }
        let channel = this.0;
        let status = poll_receive(&channel.raw, cx);
        if status == PENDING { return Poll::Pending; }
        this.0 = zeroed();
        if status == READY { Poll::Ready(Some(channel.pop())) } else { Poll::Ready(None) }
    }
}

impl<T> Describe for Recv<T> {
    fn describe(&self, dump: &mut Dump) {
        if self.is_done() { return; }
        dump.wait(match self.0.senders() {
            1 => "a message on an mpsc channel, whose sender is still alive",
            _ => "a message on an mpsc channel, whose senders are still alive",
        })
    }
}
