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

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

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
	return NewFile(path, lineEnds.Replace(strings.TrimPrefix(string(text), "\ufeff"))), nil
}
