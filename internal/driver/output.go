package driver

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write puts a result of compiling the program at path, unless that would destroy source code.
func (p *Program) Write(path string, content []byte, mode fs.FileMode) error {
	if err := p.checkOutput(path); err != nil {
		return err
	}
	return replaceFile(path, content, mode)
}

func (p *Program) checkOutput(path string) error {
	isSource := filepath.Ext(path) == ".aw"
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

// replaceFile swaps in a complete new file, so that a failure leaves the old one and a running binary is not disturbed.
// What is not a plain file, such as /dev/null or a link, is written through instead.
func replaceFile(path string, content []byte, mode fs.FileMode) error {
	var err error
	if info, missing := os.Lstat(path); missing == nil && !info.Mode().IsRegular() {
		err = os.WriteFile(path, content, mode)
	} else {
		temporary := filepath.Join(filepath.Dir(path), ".asyncc-"+rand.Text())
		defer os.Remove(temporary)
		if err = os.WriteFile(temporary, content, mode); err == nil {
			err = os.Rename(temporary, path)
		}
	}
	if err != nil {
		return fileError("write", path, err)
	}
	return nil
}
