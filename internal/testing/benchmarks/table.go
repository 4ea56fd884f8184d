package main

import (
	"fmt"
	"strings"
)

// heading names the columns: each contestant's figures, and then each peer's over asyncc's, so that above 1 asyncc is ahead.
func heading(contestants []contestant) string {
	cells := []string{"Workload"}
	for _, c := range contestants {
		cells = append(cells, c.name)
	}
	for _, figure := range []string{"Time", "Memory"} {
		for _, peer := range contestants[1:] {
			cells = append(cells, fmt.Sprintf("%s, %s ÷ asyncc", figure, peer.name))
		}
	}
	return line(cells) + "| --- |" + strings.Repeat(" ---: |", len(cells)-1) + "\n"
}

func row(workload string, medians []figures) string {
	cells := []string{"`" + workload + "`"}
	for _, m := range medians {
		cells = append(cells, fmt.Sprintf("%.3f s, %.0f MB", m.seconds, m.megabytes))
	}
	ours, peers := medians[0], medians[1:]
	for _, peer := range peers {
		cells = append(cells, fmt.Sprintf("%.2f×", peer.seconds/ours.seconds))
	}
	for _, peer := range peers {
		cells = append(cells, fmt.Sprintf("%.1f×", peer.megabytes/ours.megabytes))
	}
	return line(cells)
}

func line(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
