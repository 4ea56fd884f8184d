package main

import (
	"flag"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var install = flag.Bool("install", false, "install asyncc in each way, which compiles it afresh")

// TestInstall uses the network for nothing. The git URL gives the last commit, and go refuses it unless it is a valid module.
func TestInstall(t *testing.T) {
	if !*install {
		t.Skip("needs -install")
	}
	const module = "github.com/asyncc/asyncc"
	checkout, err := filepath.Abs("../..")
	must(t, err)
	fileURL := func(path string) string { return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String() }
	f := newFolder(t, map[string]string{"hello.aw": hello})
	buildsAProgram := func(asyncc string) {
		t.Helper()
		f.expect(asyncc+" build hello.aw", 0, "", "")
		f.expect("./hello", 0, "hello\n", "")
		must(t, os.Remove(f.path("hello")))
	}

	f.env = append(f.env, "GOBIN="+f.path("bin"))
	f.output("go", "install", "-C", checkout, "./cmd/asyncc")
	buildsAProgram("bin/asyncc")

	must(t, os.Rename(f.path("bin"), f.path("elsewhere")))
	buildsAProgram("elsewhere/asyncc")

	f.output("git", "clone", "--bare", checkout, "repository")
	downloads := filepath.Join(strings.TrimSpace(f.output("go", "env", "GOMODCACHE")), "cache", "download")
	f.env = append(f.env, "GIT_CONFIG_GLOBAL="+f.path("gitconfig"), "GIT_ALLOW_PROTOCOL=file", "GOPRIVATE="+module, "GOSUMDB=off",
		"GOPROXY="+fileURL(downloads), "GOMODCACHE="+f.path("modules"), "GOFLAGS=-modcacherw")
	f.output("git", "config", "--global", "url."+fileURL(f.path("repository"))+".insteadOf", "https://"+module)
	f.output("go", "install", module+"/cmd/asyncc@latest")
	must(t, os.RemoveAll(f.path("modules")))
	f.expect("bin/asyncc --version", 0, "asyncc v", "")
	buildsAProgram("bin/asyncc")
}
