package driver

import (
	"regexp"
	"strconv"
	"testing"
)

// The runtime's build constraints must name the first version of Go that the driver takes to be untested.
func TestRuntimeAgreesOnTestedVersions(t *testing.T) {
	constraint, found := regexp.MustCompile(`^//go:build .*go1\.(\d+)`), 0
	for name, text := range moduleImporting("runtime/startup") {
		if match := constraint.FindSubmatch(text); match != nil {
			found++
			minor, _ := strconv.Atoi(string(match[1]))
			if last := "go1." + strconv.Itoa(minor-1); last != newestTestedGo {
				t.Errorf("%s counts on %s, and the driver on %s", name, last, newestTestedGo)
			}
		}
	}
	if found == 0 {
		t.Error("no file of the runtime depends on the version of Go")
	}
}
