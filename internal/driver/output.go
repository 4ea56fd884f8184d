package driver

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
)

// Interrupts are the signals that ask a build to stop and tidy up.
var Interrupts = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}

// Write puts a result of compiling the program at path, unless that would destroy source code.
func (p *Program) Write(path string, content []byte, mode fs.FileMode) error {
	if err := p.checkOutput(path); err != nil {
		return err
	}
	return replaceFile(path, content, mode)
}

func (p *Program) checkOutput(path string) error {
	isSource := strings.EqualFold(filepath.Ext(path), ".aw") || strings.EqualFold(filepath.Ext(followLinks(path)), ".aw")
	if existing, err := os.Stat(path); err == nil {
		if existing.IsDir() {
			return fmt.Errorf("the output %s is a folder; name a file with -o", path)
		}
		for _, file := range p.sources {
			info, err := os.Stat(file.Name)
			isSource = isSource || err == nil && os.SameFile(info, existing)
		}
	}
	if isSource {
		return fmt.Errorf("the output %s is the name of a source file; choose another with -o", path)
	}
	return nil
}

// followLinks returns the file that a path leads to, or the path if there is none.
func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// replaceFile swaps in a complete new file, so that a failure leaves the old one and a running binary is not disturbed.
// What is not a plain file, such as /dev/null or a pipe, is written through instead.
func replaceFile(path string, content []byte, mode fs.FileMode) error {
	var err error
	target := followLinks(path)
	if info, missing := os.Lstat(target); missing == nil && !info.Mode().IsRegular() {
		err = os.WriteFile(path, content, mode)
	} else {
		// Interrupts are ignored from here on, since stopping would leave the temporary file behind.
		interrupts := make(chan os.Signal, 1)
		signal.Notify(interrupts, Interrupts...)
		defer signal.Stop(interrupts)
		temporary := filepath.Join(filepath.Dir(target), ".asyncc-"+rand.Text())
		defer os.Remove(temporary)
		if err = os.WriteFile(temporary, content, mode); err == nil {
			err = os.Rename(temporary, target)
		}
	}
	if err != nil {
		return fileError("write", path, err)
	}
	return nil
}
