package codegen

import (
	"strings"

	"github.com/dave/jennifer/jen"
)

// runtimePackages are those that any program may import. No name in the emitted code may be the name of one.
var runtimePackages = []string{"atomics", "recursion", "startup", "std", "sync"}

// runtimeHomes gives the package of each name that codegen uses and that is not in the root of the runtime.
var runtimeHomes = map[string]string{
	"And": "std", "Bit": "std", "ClearPointerWords": "std", "Div": "std", "Fill": "std", "Index": "std",
	"New": "std", "NewString": "std", "Or": "std", "Pointee": "std", "Rem": "std", "Saturate": "std", "Value": "std",
	"Box": "recursion", "Pool": "recursion",
	"AsyncStack": "startup", "GuardStack": "startup", "Occupy": "startup", "PlainStack": "startup", "RecursiveFunction": "startup",
	"HostContext": "gocall",
}

// rt refers to a name in the runtime.
func rt(name string) *jen.Statement {
	switch {
	case runtimeHomes[name] != "":
		return jen.Qual(runtimePath+"/"+runtimeHomes[name], name)
	case strings.Contains(name, "128"):
		return jen.Qual(runtimePath+"/std", name)
	}
	return jen.Qual(runtimePath, name)
}
