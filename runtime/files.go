package rt

import (
	"os"
	"syscall"
)

// ReadFile returns the contents of a file.
func ReadFile(path string) ([]byte, OSError) {
	contents, err := os.ReadFile(path)
	return contents, OSError{err}
}

// WriteFile creates or replaces a file.
func WriteFile(path string, contents []byte) OSError {
	return OSError{os.WriteFile(path, contents, 0o666)}
}

// RemoveFile removes a file, but not a directory.
func RemoveFile(path string) OSError { return OSError{syscall.Unlink(path)} }

// Rename moves a file or a directory.
func Rename(from, to string) OSError { return OSError{os.Rename(from, to)} }

// MakeDirectory creates a directory.
func MakeDirectory(path string) OSError { return OSError{os.Mkdir(path, 0o777)} }

// MakeDirectories creates a directory and its parents, as far as they are missing.
func MakeDirectories(path string) OSError { return OSError{os.MkdirAll(path, 0o777)} }

// RemoveDirectory removes an empty directory.
func RemoveDirectory(path string) OSError { return OSError{syscall.Rmdir(path)} }
