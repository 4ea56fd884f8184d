package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"time"
)

// figures are what a run cost.
type figures struct {
	seconds   float64 // by the wall clock
	megabytes float64 // resident at the peak
}

// compare runs a workload, and returns the medians of each contestant. It writes their output to the file at scratch.
func compare(ctx context.Context, contestants []contestant, workload string, rounds int, scratch string) ([]figures, error) {
	runs := make([][]figures, len(contestants))
	var agreed string
	for range rounds {
		for i, c := range contestants {
			run, digest, err := measure(ctx, c.command(workload), scratch)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", c.name, err)
			}
			if agreed != "" && digest != agreed {
				return nil, fmt.Errorf("the output of %s differs from the first of %s", c.name, contestants[0].name)
			}
			agreed, runs[i] = digest, append(runs[i], run)
		}
	}
	var medians []figures
	for _, own := range runs {
		medians = append(medians, figures{
			seconds:   median(own, func(f figures) float64 { return f.seconds }),
			megabytes: median(own, func(f figures) float64 { return f.megabytes }),
		})
	}
	return medians, nil
}

// measure runs a command once, and returns its cost and a digest of its output.
func measure(ctx context.Context, command []string, scratch string) (run figures, digest string, err error) {
	output, err := os.Create(scratch)
	if err != nil {
		return run, "", err
	}
	defer output.Close()
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = output, os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return run, "", err
	}
	run = figures{time.Since(start).Seconds(), peakBytes(cmd.ProcessState) / (1 << 20)}
	if _, err := output.Seek(0, io.SeekStart); err != nil {
		return run, "", err
	}
	hash := sha256.New()
	_, err = io.Copy(hash, output)
	return run, string(hash.Sum(nil)), err
}

func median(runs []figures, figure func(figures) float64) float64 {
	var values []float64
	for _, run := range runs {
		values = append(values, figure(run))
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
