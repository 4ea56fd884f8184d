package source

import (
	"fmt"
	"io"
	"os"
	"strings"
)

// maxSize bounds a file, in bytes. It is room for about 200,000 lines.
const maxSize = 8 << 20

// ErrTooLarge is why Read refuses a file that it could read.
var ErrTooLarge = fmt.Errorf("the file is too large: the limit is %d MiB", maxSize>>20)

// Read returns a file as an editor shows it: without a byte-order mark, and with one kind of line end.
func Read(path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > maxSize:
		return nil, ErrTooLarge
	}
	return NewFile(path, withLineFeeds(strings.TrimPrefix(string(text), "\ufeff"))), nil
}

// withLineFeeds ends each line in LF. As in Rust, a CR alone ends no line, unless the file has no other kind of line end.
func withLineFeeds(text string) string {
	if strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r\n", "\n")
	}
	return strings.ReplaceAll(text, "\r", "\n")
}
