package rt

import "embed"

// Sources is the runtime's own text, which the compiler copies beside each program. This file and the tests are not copied.
//
//go:embed *
var Sources embed.FS
