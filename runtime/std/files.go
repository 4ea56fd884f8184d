package std

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"syscall"
)

// ReadFile returns the contents of a file. It reports false if they would not fit in memory.
func ReadFile(path string) (contents []byte, fits bool, failure OSError) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !available(uint(info.Size())) {
		return nil, false, OSError{}
	}
	contents, err := os.ReadFile(path)
	return contents, true, OSError{err}
}

// WriteFile creates or replaces a file.
func WriteFile(path string, contents []byte) OSError {
	return OSError{os.WriteFile(path, contents, 0o666)}
}

// RemoveFile removes a file, but not a directory.
func RemoveFile(path string) OSError { return OSError{syscall.Unlink(path)} }

// Rename moves a file or a directory, in place of one that is there.
func Rename(from, to string) OSError {
	if runtime.GOOS == "windows" {
		return OSError{os.Rename(from, to)} // There syscall.Rename replaces nothing.
	}
	return OSError{syscall.Rename(from, to)} // os.Rename would refuse to replace an empty directory.
}

// MakeDirectory creates a directory.
func MakeDirectory(path string) OSError { return OSError{os.Mkdir(path, 0o777)} }

// MakeDirectories creates a directory and its parents, as far as they are missing. Unlike os.MkdirAll, it fails with the
// error of the system call.
func MakeDirectories(path string) OSError {
	if path == "" {
		return OSError{}
	}
	failure := MakeDirectory(path)
	if errors.Is(failure.Err, fs.ErrNotExist) {
		if failure = MakeDirectories(parentOf(path)); failure.Failed() {
			return failure
		}
		failure = MakeDirectory(path)
	}
	if failure.Failed() && isDirectory(path) {
		return OSError{}
	}
	return failure
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// parentOf removes the last name, not counting `.`. Unlike filepath.Dir it keeps `..`, which may follow a symbolic link.
func parentOf(path string) string {
	end := len(path)
	for end > 0 && (os.IsPathSeparator(path[end-1]) || end > 1 && path[end-1] == '.' && os.IsPathSeparator(path[end-2])) {
		end--
	}
	for end > 0 && !os.IsPathSeparator(path[end-1]) {
		end--
	}
	return path[:end]
}

// RemoveDirectory removes an empty directory.
func RemoveDirectory(path string) OSError { return OSError{syscall.Rmdir(path)} }
