package flow

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"unicode"

	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
)

// The surrogates are the code points within the range of char that are not valid chars.
const surrogatesStart, surrogatesEnd = 0xD800, 0xE000

// An interval is the numbers from start up to, but not including, end.
type interval struct{ start, end *big.Int }

func plus(n *big.Int, delta int64) *big.Int { return new(big.Int).Add(n, big.NewInt(delta)) }

// domain returns the values of a type. Rust does not let a match rely on the width of usize and isize,
// so these have a further value past each limit, which only an open range covers.
func domain(kind scalar.Kind) interval {
	switch kind {
	case scalar.Bool:
		return interval{big.NewInt(0), big.NewInt(2)}
	case scalar.Char:
		return interval{big.NewInt(0), big.NewInt(unicode.MaxRune + 1)}
	case scalar.Usize:
		return interval{big.NewInt(0), plus(kind.Max().Big(), 2)}
	case scalar.Isize:
		return interval{plus(kind.Min().Big(), -1), plus(kind.Max().Big(), 2)}
	default:
		return interval{kind.Min().Big(), plus(kind.Max().Big(), 1)}
	}
}

// matched returns the part of a domain that a literal or range pattern accepts.
func matched(pattern *typed.Pattern, within interval) interval {
	if pattern.Low != nil {
		within.start = pattern.Low.Scalar.Big()
	}
	switch {
	case pattern.Kind == typed.PatLiteral:
		within.end = plus(within.start, 1)
	case pattern.High != nil && pattern.Exclusive:
		within.end = pattern.High.Scalar.Big()
	case pattern.High != nil:
		within.end = plus(pattern.High.Scalar.Big(), 1)
	}
	return within
}

// splitRanges cuts a type's values at both ends of every pattern, so that a pattern accepts all of a piece or none of it.
func (s *search) splitRanges(kind scalar.Kind, rows []row) (present []constructor, absent []string) {
	all := domain(kind)
	cuts := []*big.Int{all.start, all.end}
	if kind == scalar.Char {
		cuts = append(cuts, big.NewInt(surrogatesStart), big.NewInt(surrogatesEnd))
	}
	intervals := make([]interval, len(rows))
	for i, r := range rows {
		intervals[i] = matched(r.head(), all)
		cuts = append(cuts, intervals[i].start, intervals[i].end)
	}
	slices.SortFunc(cuts, (*big.Int).Cmp)
	cuts = slices.CompactFunc(cuts, func(a, b *big.Int) bool { return a.Cmp(b) == 0 })

	pieces := make([]constructor, len(cuts)-1)
	settled := 0 // the pieces before this one have a row that tests nothing else, and need no more rows
	for _, i := range byStart(intervals) {
		from, _ := slices.BinarySearchFunc(cuts, intervals[i].start, (*big.Int).Cmp)
		to, _ := slices.BinarySearchFunc(cuts, intervals[i].end, (*big.Int).Cmp)
		for piece := max(from, settled); piece < to; piece++ {
			if !s.spend(1) {
				return nil, nil
			}
			pieces[piece].rows = append(pieces[piece].rows, rows[i])
		}
		if rows[i].tests == 1 {
			settled = max(settled, to)
		}
	}
	for i, piece := range pieces {
		piece.show = func([]string) string { return showRange(kind, cuts[i], plus(cuts[i+1], -1)) }
		switch {
		case kind == scalar.Char && cuts[i].Int64() == surrogatesStart:
		case len(piece.rows) == 0:
			absent = append(absent, piece.show(nil))
		default:
			present = append(present, piece)
		}
	}
	return present, absent
}

// byStart returns the indexes of intervals in the order of their starts.
func byStart(intervals []interval) []int {
	order := make([]int, len(intervals))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return intervals[a].start.Cmp(intervals[b].start) })
	return order
}

func showRange(kind scalar.Kind, low, high *big.Int) string {
	if kind.IsInt() {
		least, greatest := kind.Min().Big(), kind.Max().Big()
		switch {
		case low.Cmp(greatest) > 0:
			return showNumber(kind, greatest) + ".."
		case high.Cmp(greatest) > 0:
			return showNumber(kind, low) + ".."
		case high.Cmp(least) < 0:
			return ".." + showNumber(kind, least)
		case low.Cmp(least) < 0:
			return "..=" + showNumber(kind, high)
		}
	}
	if low.Cmp(high) == 0 {
		return showNumber(kind, low)
	}
	return showNumber(kind, low) + "..=" + showNumber(kind, high)
}

func showNumber(kind scalar.Kind, n *big.Int) string {
	switch {
	case kind == scalar.Bool:
		return strconv.FormatBool(n.Sign() != 0)
	case kind == scalar.Char && n.Sign() == 0:
		return `'\0'`
	case kind == scalar.Char && unicode.IsPrint(rune(n.Int64())):
		return strconv.QuoteRune(rune(n.Int64()))
	case kind == scalar.Char:
		return fmt.Sprintf(`'\u{%x}'`, n)
	case n.Cmp(kind.Max().Big()) == 0:
		return kind.String() + "::MAX"
	case kind.IsSigned() && n.Cmp(kind.Min().Big()) == 0:
		return kind.String() + "::MIN"
	}
	return n.String() + "_" + kind.String()
}
