//go:build unix

package driver

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

// TestExecFromCache runs itself again, to have a process that can be replaced.
func TestExecFromCache(t *testing.T) {
	if os.Getenv("ASYNCC_TEST_EXEC") != "" {
		t.Fatal(execFromCache([]byte("#!/bin/sh\nprintf '%s %s' $$ \"$1\"\n"), []string{"name", "argument"}))
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CACHE_HOME", home)
	t.Setenv("ASYNCC_TEST_EXEC", "1")
	cache, _ := os.UserCacheDir()
	for range 2 {
		cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestExecFromCache$")
		output, err := cmd.CombinedOutput()
		if err != nil || string(output) != strconv.Itoa(cmd.Process.Pid)+" argument" {
			t.Fatalf("the program did not take over the process: %q, %v", output, err)
		}
		left, _ := filepath.Glob(filepath.Join(cache, "asyncc", "run", "*"))
		if len(left) != 1 {
			t.Fatalf("the cache has %v, want only the last executable", left)
		}
		if err := os.Chtimes(left[0], time.Time{}, time.Now().Add(-time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
}
