package driver

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/codegen"
	rt "github.com/asyncc/asyncc/runtime"
)

func moduleImporting(dir string) Module {
	return newModule([]codegen.File{{Name: "main.go", Source: []byte(`package main; import _ "program/` + dir + `"`)}}, variant{})
}

func TestCopiedRuntimeStandsAlone(t *testing.T) {
	m := moduleImporting("runtime/debug/tracer")
	for name, text := range m {
		if strings.HasSuffix(name, "_test.go") || name == "runtime/sources.go" || strings.Contains(string(text), `"`+compilerPath) {
			t.Errorf("%s does not belong in the copy", name)
		}
	}
	for dir, want := range map[string]bool{"runtime": true, "runtime/std": true, "trace": true, "runtime/net/tcp": false} {
		if m.hasPackage(dir) != want {
			t.Errorf("the copy has %s: %t, want %t", dir, !want, want)
		}
	}
}

func TestVariantSetsEveryConstantOfTheRuntime(t *testing.T) {
	own, err := rt.Sources.ReadFile(strings.TrimPrefix(runtimeConfig, "runtime/"))
	must(t, err)
	constants := regexp.MustCompile(`(?m)^const .*`)
	if diff := cmp.Diff(constants.FindAllString(string(own), -1), constants.FindAllString(string(variant{threaded: true}.source()), -1)); diff != "" {
		t.Error(diff)
	}
}

func TestRuntimeMayNotImportTheCompiler(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("an import without a copy was accepted")
		}
	}()
	standalone([]byte(`package rt; import "` + compilerPath + `/codegen"`))
}
