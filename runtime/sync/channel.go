package sync

import rt "github.com/asyncc/asyncc/runtime"

// A Channel is the state of an mpsc channel apart from its buffer, which is typed and therefore in the library. A method that
// grants access to the buffer returns with the lock held. Publish or Consume then releases it.
type Channel struct {
	slots    Semaphore // the free slots of a bounded channel
	receiver *rt.Waker
	capacity uint // 0 if unbounded
	senders  uint

	sent, received uint // the library finds a message's place in the buffer from its number
}

// NewChannel returns a channel with one sender.
func NewChannel(capacity uint) Channel {
	return Channel{slots: NewSemaphore(capacity), capacity: capacity, senders: 1}
}

// Slots returns the semaphore of free slots, whose closing closes the channel.
func (c *Channel) Slots() *Semaphore { return &c.slots }

// Capacity returns the bound.
func (c *Channel) Capacity() uint { return c.capacity }

// Sent returns the number of the next message to be sent. The caller must hold the lock.
func (c *Channel) Sent() uint { return c.sent }

// Received returns the number of the next message to be received. The caller must hold the lock.
func (c *Channel) Received() uint { return c.received }

// PollSend waits for a free slot. If it returns statusReady, the caller adds a message and calls Publish.
func (c *Channel) PollSend(w *Waiter, cx *rt.Context) uint8 { return c.slots.acquire(w, 1, cx) }

// TrySend is PollSend without the waiting, and the only way to send on an unbounded channel.
func (c *Channel) TrySend() uint8 {
	status := c.slots.try(uint32(min(c.capacity, 1)))
	if status != statusReady {
		c.slots.queue.lock.Release()
	}
	return status
}

// PollReserve waits for a free slot, to be filled later.
func (c *Channel) PollReserve(w *Waiter, cx *rt.Context) uint8 { return c.slots.PollAcquire(w, 1, cx) }

// SendReserved grants access to a sender that has reserved a slot.
func (c *Channel) SendReserved() { c.slots.queue.lock.Acquire() }

// Publish ends a send.
func (c *Channel) Publish() {
	c.sent++
	c.wakeReceiver()
}

func (c *Channel) wakeReceiver() {
	if waker := c.receiver; waker == nil {
		c.slots.queue.lock.Release()
	} else {
		c.receiver = nil
		c.slots.queue.lock.Release()
		waker.Wake()
	}
}

// CancelSend is the destructor of a waiter for a free slot.
func (c *Channel) CancelSend(w *Waiter) {
	if w.entered {
		c.cancelEntered(w)
	}
}

//go:noinline
func (c *Channel) cancelEntered(w *Waiter) {
	c.slots.cancelEntered(w, 1)
	c.AnnounceEnd()
}

// Unreserve gives back a reserved slot that was not used.
func (c *Channel) Unreserve() {
	c.slots.Release(1)
	c.AnnounceEnd()
}

// ended reports whether no more messages can arrive in an empty channel.
func (c *Channel) ended() bool {
	return c.senders == 0 || c.slots.closed && c.slots.permits == c.capacity
}

// AnnounceEnd wakes the receiver if no more messages can arrive. A sender calls it when it has been refused a free slot.
func (c *Channel) AnnounceEnd() {
	c.slots.queue.lock.Acquire()
	if c.ended() {
		c.wakeReceiver()
	} else {
		c.slots.queue.lock.Release()
	}
}

// PollReceive waits for a message. If it returns statusReady, the caller takes one and calls Consume.
func (c *Channel) PollReceive(cx *rt.Context) uint8 {
	c.slots.queue.lock.Acquire()
	if c.sent == c.received || !cx.CanProceed() {
		return c.awaitMessage(cx)
	}
	cx.Spend()
	return statusReady
}

// awaitMessage is the slow path of PollReceive, split off so that the fast path can be inlined.
//
//go:noinline
func (c *Channel) awaitMessage(cx *rt.Context) uint8 {
	if waker := *cx.Waker(); cx.CanProceed() && c.receiver == nil && c.senders != 0 && !c.slots.closed && !waker.IsCustom() {
		c.receiver = waker
		c.slots.queue.lock.Release()
		return statusPending
	}
	switch {
	case !proceedLocked(cx, &c.slots.queue.lock):
		return statusPending
	case c.sent != c.received:
		cx.Spend()
		return statusReady
	case c.ended():
		c.slots.queue.lock.Release()
		cx.Spend()
		return statusClosed
	}
	displaced := rt.RegisterWaker(&c.receiver, cx)
	c.slots.queue.lock.Release()
	rt.ReleaseIfAny(displaced)
	return statusPending
}

// TryReceive is PollReceive without the waiting.
func (c *Channel) TryReceive() uint8 {
	c.slots.queue.lock.Acquire()
	if c.sent != c.received {
		return statusReady
	}
	defer c.slots.queue.lock.Release()
	if c.ended() {
		return statusClosed
	}
	return statusPending
}

// Consume ends a receive.
func (c *Channel) Consume() {
	c.received++
	if c.capacity == 0 {
		c.slots.queue.lock.Release()
	} else {
		c.slots.distribute(1)
	}
}

// DropReceiver forgets the receiver's waker.
func (c *Channel) DropReceiver() {
	c.slots.queue.lock.Acquire()
	waker := rt.TakeWaker(&c.receiver)
	c.slots.queue.lock.Release()
	rt.ReleaseIfAny(waker)
}

// AddSender counts another sender. It reports false if all are gone, which is final.
func (c *Channel) AddSender() bool {
	c.slots.queue.lock.Acquire()
	defer c.slots.queue.lock.Release()
	if c.senders == 0 {
		return false
	}
	c.senders++
	return true
}

// DropSender removes a sender, and wakes the receiver if it was the last.
func (c *Channel) DropSender() {
	c.slots.queue.lock.Acquire()
	if c.senders--; c.senders == 0 {
		c.wakeReceiver()
	} else {
		c.slots.queue.lock.Release()
	}
}

// Counts returns the numbers of queued messages and of senders.
func (c *Channel) Counts() (queued, senders uint) {
	c.slots.queue.lock.Acquire()
	defer c.slots.queue.lock.Release()
	return c.sent - c.received, c.senders
}
