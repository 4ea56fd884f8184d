package trace

import "embed"

// Sources is the text of this package, without this file, for the compiler to copy.
//
//go:embed plan.go recording.go
var Sources embed.FS
