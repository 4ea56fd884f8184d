package harness

import (
	"fmt"
	"strings"
	"testing"
)

func TestCaptureKeepsBothEnds(t *testing.T) {
	head, tail := strings.Repeat("h", kept), strings.Repeat("t", kept)
	for middle, want := range map[string]string{"": head + tail, "middle": head + "\n[6 bytes left out]\n" + tail} {
		c := new(capture)
		fmt.Fprint(c, head[:10])
		fmt.Fprint(c, head[10:]+middle+tail[:10])
		fmt.Fprint(c, tail[10:])
		if got := c.String(); got != want {
			t.Errorf("with %q between the ends, the capture has %d bytes, want %d", middle, len(got), len(want))
		}
	}
}
