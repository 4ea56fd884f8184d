package helpers

import (
	"context"
	"time"
)

var (
	abandoned = make(chan string, 1)
	meeting   = make(chan bool)
	counter   int

	// The generated code imports packages of these names.
	rt, math = 1, 2
)

func waitFor(ctx context.Context, name string, d time.Duration) (string, error) {
	select {
	case <-ctx.Done():
		abandoned <- name
		return "", ctx.Err()
	case <-time.After(d):
		return name, nil
	}
}

func Cancelled() string { return <-abandoned }

// meet returns only if two calls run at once.
func meet() bool {
	select {
	case meeting <- true:
	case <-meeting:
	}
	return true
}

func boom(n int) int { return []int{1}[n] }

func Range(a int, b *int64, c *int) *int64 {
	*c += a
	return b
}
