package parallel

import (
	"slices"
	"strings"
	"testing"
)

func numbers(n int) (list []int) {
	for i := range n {
		list = append(list, i)
	}
	return list
}

func TestMapKeepsOrder(t *testing.T) {
	for _, n := range []int{0, 1, 2, 63, 1000, 4097} {
		if got := Map(numbers(n), func(i int) int { return i }); !slices.Equal(got, numbers(n)) {
			t.Errorf("of %d items: %v", n, got)
		}
	}
}

func failFrom300(i int) {
	if i >= 300 {
		panic(i)
	}
}

func TestEarliestPanicReachesCaller(t *testing.T) {
	for range 100 {
		p := catch(func() { Each(numbers(3), func(int) { Each(numbers(1000), failFrom300) }) })
		if p == nil || p.Cause != 300 || !strings.Contains(string(p.Stack), "failFrom300") {
			t.Fatalf("got %v, want the panic of item 300 with its stack", p)
		}
	}
}
