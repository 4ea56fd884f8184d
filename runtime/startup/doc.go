// Package startup sets up the process of a compiled program: its main function, signals, stack limit, crash reports and heap.
package startup
