package driver

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// manifestName is the file in which Emit lists what it wrote, in the format of sha256sum.
const manifestName = ".asyncc"

// Emit writes the module to a folder that the user keeps. It replaces or removes only files that are as an earlier Emit
// left them, and writes nothing if any other file is in the way.
func (m Module) Emit(dir string) error {
	m = m.portable()
	earlier := readManifest(dir)
	var manifest strings.Builder
	for _, name := range slices.Sorted(maps.Keys(m)) {
		target := filepath.Join(dir, name)
		if _, err := os.Lstat(target); !errors.Is(err, fs.ErrNotExist) && !hasChecksum(target, earlier[name]) {
			if err != nil {
				return fileError("write", target, err)
			}
			return fmt.Errorf("%s is in the way: asyncc did not write it, or it has been edited since", target)
		}
		fmt.Fprintf(&manifest, "%s  %s\n", checksum(m[name]), name)
	}
	for name, sum := range earlier {
		if target := filepath.Join(dir, name); m[name] == nil && hasChecksum(target, sum) {
			if err := os.Remove(target); err != nil {
				return fileError("remove", target, err)
			}
		}
	}
	if err := m.write(dir); err != nil {
		return err
	}
	return replaceFile(filepath.Join(dir, manifestName), []byte(manifest.String()), 0o666)
}

// readManifest returns the checksum of each file that an earlier Emit wrote.
func readManifest(dir string) map[string]string {
	text, _ := os.ReadFile(filepath.Join(dir, manifestName)) // without one, no file is ours
	sums := map[string]string{}
	for line := range strings.Lines(string(text)) {
		if sum, name, _ := strings.Cut(strings.TrimSpace(line), "  "); filepath.IsLocal(name) {
			sums[name] = sum
		}
	}
	return sums
}

func checksum(text []byte) string { return fmt.Sprintf("%x", sha256.Sum256(text)) }

func hasChecksum(path, sum string) bool {
	text, err := os.ReadFile(path)
	return err == nil && checksum(text) == sum
}
