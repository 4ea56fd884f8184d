//go:build !linux || portable

package reactor

import "time"

// A poller has nothing to wait for but interrupts, since every event is posted.
type poller struct {
	interrupts  chan struct{}
	interrupted bool
}

func (p *poller) open() error {
	p.interrupts = make(chan struct{}, 1)
	return nil
}

func (p *poller) close() {}

func (p *poller) interrupt() {
	select {
	case p.interrupts <- struct{}{}:
	default:
	}
}

func (p *poller) collect(timeout time.Duration) {
	var alarm <-chan time.Time
	if timeout == 0 && len(p.interrupts) == 0 {
		return
	} else if timeout > 0 {
		alarm = time.After(timeout)
	}
	select {
	case <-p.interrupts:
		p.interrupted = true
	case <-alarm:
	}
}

// dispatch reports whether an interrupt was collected.
func (p *poller) dispatch(*table) (interrupted bool) {
	interrupted, p.interrupted = p.interrupted, false
	return interrupted
}

func (s *Source) closeDescriptor() {}
