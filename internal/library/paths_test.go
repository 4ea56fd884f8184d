package library

import (
	"regexp"
	"strings"
	"testing"
)

func TestOriginsNameDeclaredItems(t *testing.T) {
	declared := map[string]bool{}
	declaration := regexp.MustCompile(`(?m)^\s*pub (?:struct|enum|trait) (\w+)`)
	for module, text := range Open().texts {
		path := strings.Split(module, "/")
		for _, match := range declaration.FindAllStringSubmatch(text, -1) {
			for length := range path {
				declared[strings.Join(path[:length+1], "::")+"::"+match[1]] = true
			}
		}
	}
	for item := range origins() {
		if !declared[item] {
			t.Errorf("paths.txt lists %s, which the library does not declare", item)
		}
	}
}
