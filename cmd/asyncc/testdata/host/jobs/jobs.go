package jobs

import (
	"context"
	"runtime/pprof"
	"strings"
	"sync"
)

//go:generate asyncc gen jobs.aw

type Log struct {
	lock    sync.Mutex
	lines   []string
	waiting chan struct{}
	ended   chan struct{}
}

func (l *Log) Add(line string) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.lines = append(l.lines, line)
}

// take returns the lines since the last call.
func (l *Log) take() string {
	l.lock.Lock()
	defer l.lock.Unlock()
	defer func() { l.lines = nil }()
	return strings.Join(l.lines, ", ")
}

func waitForCancel(ctx context.Context, l *Log) error {
	close(l.waiting)
	<-ctx.Done()
	close(l.ended)
	return ctx.Err()
}

type requestKey struct{}

func requestID(ctx context.Context) string { return ctx.Value(requestKey{}).(string) }

func relabel() { pprof.Do(context.Background(), pprof.Labels("in", "go"), func(context.Context) {}) }

// area takes a type that is not there until the package has been generated.
func area(shape Shape) float64 { return shape.Sides[0] * shape.Sides[1] }
