package harness

import "fmt"

// kept is how many bytes of a test's output are kept from its start, and again from its end.
const kept = 256 << 10

// A capture holds the output of a test, which may be printing in an endless loop.
type capture struct {
	head, tail []byte
	total      int
}

func (c *capture) Write(text []byte) (int, error) {
	c.total += len(text)
	early := min(len(text), kept-len(c.head))
	c.head, c.tail = append(c.head, text[:early]...), append(c.tail, text[early:]...)
	c.tail = c.tail[max(len(c.tail)-kept, 0):]
	return len(text), nil
}

func (c *capture) String() string {
	if lost := c.total - len(c.head) - len(c.tail); lost > 0 {
		return fmt.Sprintf("%s\n[%d bytes left out]\n%s", c.head, lost, c.tail)
	}
	return string(c.head) + string(c.tail)
}
