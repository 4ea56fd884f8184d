package driver

import (
	"fmt"
	"path/filepath"

	"github.com/asyncc/asyncc/codegen"
)

// ProfiledModule is Module for a program that writes its CPU and memory profiles to the paths that are not empty.
func (p *Program) ProfiledModule(cpu, memory string) (m Module, err error) {
	for _, path := range []string{cpu, memory} {
		if path != "" && p.checkOutput(path) != nil {
			return nil, fmt.Errorf("cannot write a profile to %s, which is a folder or has the name of a source file", path)
		}
	}
	if filepath.Clean(cpu) == filepath.Clean(memory) {
		return nil, fmt.Errorf("cannot write both profiles to %s", cpu)
	}
	defer recoverBug(&err)
	return p.moduleOf(codegen.Profile(p.machines, cpu, memory), false), nil
}
