// Twins runs one of the workloads as a Go programmer would write it.
package main

import (
	"fmt"
	"os"
	"runtime"
)

var twins = map[string]func(){
	"switch":    onThreads(1, takeTurns),
	"spawn":     onThreads(1, spawn),
	"pingpong":  onThreads(1, pingpong),
	"select":    onThreads(1, merge),
	"sleepers":  onThreads(1, sleepers),
	"calls":     onThreads(1, calls),
	"recursion": onThreads(1, recursion),
	"descent":   onThreads(1, descent),
	"fanout":    onThreads(2, fanout),
	"fanin":     onThreads(2, fanin),
	"echo":      onThreads(1, echo),
	"loops":     loops,
	"words":     words,
	"chains":    chains,
	"lines":     lines,
}

func main() {
	if len(os.Args) != 2 || twins[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: twins WORKLOAD")
		os.Exit(2)
	}
	twins[os.Args[1]]()
}

// onThreads gives goroutines as many threads as the workload has workers, and prints their result.
func onThreads(threads int, run func() uint64) func() {
	return func() {
		runtime.GOMAXPROCS(threads)
		fmt.Println(run())
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
