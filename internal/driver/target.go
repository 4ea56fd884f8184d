package driver

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/asyncc/asyncc/internal/attribute"
)

// BuildTarget returns the platform that `go build` would build for. It does not run Go, so that `check` works without it.
func BuildTarget() attribute.Target {
	return attribute.Target{OS: goSetting("GOOS"), Arch: goSetting("GOARCH")}
}

// goSetting returns a variable of the environment, or else what `go env -w` has stored for it, or "".
func goSetting(name string) string {
	if value := os.Getenv(name); value != "" {
		return value
	}
	file := os.Getenv("GOENV")
	if dir, err := os.UserConfigDir(); file == "" && err == nil {
		file = filepath.Join(dir, "go", "env")
	}
	stored, _ := os.ReadFile(file) // Most users have none.
	for line := range strings.Lines(string(stored)) {
		if value, ok := strings.CutPrefix(line, name+"="); ok {
			return strings.TrimSpace(value)
		}
	}
	return ""
}
