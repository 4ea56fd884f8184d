package attribute

import (
	"cmp"
	"runtime"
	"slices"
)

// A Target is the platform that a program is built for, as GOOS and GOARCH name it. An empty field means that of this machine.
type Target struct{ OS, Arch string }

// Rust's words for Go's platforms. An operating system or a processor that is not listed has the same name in both.
var (
	systems = map[string]string{"darwin": "macos"}
	vendors = map[string]string{"darwin": "apple", "ios": "apple", "windows": "pc", "solaris": "pc", "aix": "ibm"}
	envs    = map[string]string{"linux": "gnu", "windows": "msvc"}

	processors = map[string]string{
		"amd64": "x86_64", "arm64": "aarch64", "loong64": "loongarch64", "mips64le": "mips64", "ppc64": "powerpc64", "ppc64le": "powerpc64",
	}
	features = map[string][]string{"amd64": {"fxsr", "sse", "sse2"}, "arm64": {"neon"}} // that every such processor has
)

// values returns each text for which `key = "text"` holds.
func (t Target) values(key string) []string {
	system, processor := cmp.Or(t.OS, runtime.GOOS), cmp.Or(t.Arch, runtime.GOARCH)
	switch key {
	case "target_os":
		return []string{cmp.Or(systems[system], system)}
	case "target_family":
		if system == "windows" {
			return []string{"windows"}
		} else if system != "plan9" {
			return []string{"unix"}
		}
	case "target_arch":
		return []string{cmp.Or(processors[processor], processor)}
	case "target_endian":
		if slices.Contains([]string{"mips64", "ppc64", "s390x"}, processor) {
			return []string{"big"}
		}
		return []string{"little"}
	case "target_vendor":
		return []string{cmp.Or(vendors[system], "unknown")}
	case "target_env":
		return []string{envs[system]}
	case "target_feature":
		return features[processor]
	case "target_abi":
		return []string{""}
	case "target_pointer_width":
		return []string{"64"}
	case "target_has_atomic":
		return []string{"8", "16", "32", "64", "ptr"}
	case "panic":
		return []string{"unwind"}
	}
	return nil
}
