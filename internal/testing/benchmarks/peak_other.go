//go:build !linux

package main

import (
	"math"
	"os"
)

// peakBytes is measured only on Linux.
func peakBytes(*os.ProcessState) float64 { return math.NaN() }
