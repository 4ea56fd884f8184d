package main

import (
	"io"
	"net"
	"runtime"
	"sync"
	"time"
)

// sumOf runs n tasks at once and adds up their results.
func sumOf(n int, task func(i uint64) uint64) (total uint64) {
	results := make([]uint64, n)
	var wg sync.WaitGroup
	wg.Add(n)
	for i := range results {
		go func() {
			results[i] = task(uint64(i))
			wg.Done()
		}()
	}
	wg.Wait()
	for _, result := range results {
		total += result
	}
	return total
}

func takeTurns() uint64 {
	return sumOf(1000, func(uint64) (total uint64) {
		for turn := range uint64(20_000) {
			runtime.Gosched()
			total += turn
		}
		return total
	})
}

func spawn() (total uint64) {
	for range 5000 {
		total += sumOf(1000, func(n uint64) uint64 { return n * 2 })
	}
	return total
}

func pingpong() (n uint64) {
	requests, replies := make(chan uint64, 1), make(chan uint64, 1)
	go func() {
		for n := range requests {
			replies <- n + 1
		}
	}()
	for range 3_000_000 {
		requests <- n
		n = <-replies
	}
	return n
}

func produce(out chan<- uint64, count uint64) {
	for n := range count {
		out <- n
	}
}

func merge() (total uint64) {
	left, right := make(chan uint64, 64), make(chan uint64, 64)
	go produce(left, 2e6)
	go produce(right, 2e6)
	deadline := time.NewTimer(time.Minute)
	for range 4_000_000 {
		deadline.Reset(time.Minute)
		select {
		case n := <-left:
			total += n
		case n := <-right:
			total += 2 * n
		case <-deadline.C:
			panic("stalled")
		}
	}
	return total
}

func sleepers() uint64 {
	return sumOf(1e6, func(id uint64) uint64 {
		time.Sleep(3 * time.Second)
		return id
	})
}

func step(x uint64) uint64 {
	if x%4096 == 0 {
		runtime.Gosched()
	}
	return x*6364136223846793005 + 1442695040888963407
}

func calls() uint64 {
	x := uint64(1)
	for range 100_000_000 {
		y := step(step(x))
		x = y ^ y>>29
	}
	return x
}

func paths(n uint32) uint64 {
	if n == 20 {
		runtime.Gosched()
	}
	if n < 2 {
		return 1
	}
	return paths(n-1) + paths(n-2)
}

func recursion() uint64 { return paths(36) }

func descend(depth uint64) uint64 {
	if depth == 0 {
		return 0
	}
	runtime.Gosched()
	return depth + descend(depth-1)
}

func descent() (total uint64) {
	for range 200 {
		total += descend(1000)
	}
	return total
}

func count(first, size uint64) uint64 {
	if size == 1 {
		return first
	}
	part := size / 10
	return sumOf(10, func(i uint64) uint64 { return count(first+i*part, part) })
}

func fanout() uint64 { return count(0, 1e6) + count(0, 1e6) + count(0, 1e6) }

func fanin() (total uint64) {
	numbers := make(chan uint64, 256)
	go func() {
		sumOf(64, func(uint64) uint64 { produce(numbers, 1e5); return 0 })
		close(numbers)
	}()
	for n := range numbers {
		total += n
	}
	return total
}

func echo() uint64 {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	go func() {
		for {
			socket := must(listener.Accept())
			go func() {
				defer socket.Close()
				var buffer [256]byte
				for {
					n, err := socket.Read(buffer[:])
					if err != nil {
						return
					}
					must(socket.Write(buffer[:n]))
				}
			}()
		}
	}()
	return sumOf(100, func(uint64) (total uint64) {
		socket := must(net.Dial("tcp", listener.Addr().String()))
		defer socket.Close()
		var message [64]byte
		for range 1500 {
			must(socket.Write(message[:]))
			total += uint64(must(io.ReadFull(socket, message[:])))
		}
		return total
	})
}
