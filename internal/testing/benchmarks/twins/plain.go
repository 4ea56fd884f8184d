package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
)

func countPrimes(limit int) (count int) {
	composite := make([]bool, limit+1)
	for n := 2; n <= limit; n++ {
		if composite[n] {
			continue
		}
		count++
		for multiple := n * n; multiple <= limit; multiple += n {
			composite[multiple] = true
		}
	}
	return count
}

func matrix(size, seed int) (rows [][]uint64) {
	for i := range size {
		var row []uint64
		for j := range size {
			row = append(row, uint64((i*seed+j)%100))
		}
		rows = append(rows, row)
	}
	return rows
}

func multiply(a, b [][]uint64) [][]uint64 {
	size := len(a)
	product := make([][]uint64, size)
	for i := range size {
		product[i] = make([]uint64, size)
		for k := range size {
			for j := range size {
				product[i][j] += a[i][k] * b[k][j]
			}
		}
	}
	return product
}

func editDistance(a, b []uint64) int {
	previous, current := make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range previous {
		previous[j] = j
	}
	for i, x := range a {
		current[0] = i + 1
		for j, y := range b {
			replace := previous[j]
			if x != y {
				replace++
			}
			current[j+1] = min(replace, previous[j+1]+1, current[j]+1)
		}
		previous, current = current, previous
	}
	return previous[len(b)]
}

func loops() {
	primes := countPrimes(20_000_000)
	product := multiply(matrix(500, 7), matrix(500, 13))
	distance := 0
	for i := 1; i < len(product); i++ {
		distance += editDistance(product[i-1], product[i])
	}
	fmt.Println(primes, product[123][456], distance)
}

var syllables = [...]string{"ka", "lo", "mi", "ren", "tu", "sha", "e", "vor"}

type generator uint64

func (g *generator) below(limit int) int {
	*g = *g*6364136223846793005 + 1442695040888963407
	return int(*g>>33) % limit
}

func writeText(random *generator, lines int) string {
	var text strings.Builder
	for range lines {
		for range 10 {
			for range random.below(5) + 1 {
				text.WriteString(syllables[random.below(len(syllables))])
			}
			text.WriteByte(' ')
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func report(text string) string {
	counts := map[string]int{}
	for line := range strings.Lines(text) {
		for word := range strings.FieldsSeq(line) {
			counts[word]++
		}
	}
	type entry struct {
		word  string
		count int
	}
	ranking := make([]entry, 0, len(counts))
	for word, count := range counts {
		ranking = append(ranking, entry{word, count})
	}
	slices.SortFunc(ranking, func(a, b entry) int {
		if a.count != b.count {
			return cmp.Compare(b.count, a.count)
		}
		return strings.Compare(a.word, b.word)
	})
	var rows []string
	for rank, e := range ranking {
		rows = append(rows, fmt.Sprintf("%5d. %s x%d", rank+1, strings.ToUpper(e.word), e.count))
	}
	return strings.Join(rows, "\n")
}

func words() {
	random := generator(1)
	var checksum uint64
	for range 15 {
		for _, c := range report(writeText(&random, 20_000)) {
			checksum = checksum*31 + uint64(c)
		}
	}
	fmt.Println(checksum)
}

type order struct {
	customer, quantity uint32
	price              uint64
	shipped            bool
}

func newOrder(n uint64) order {
	bits := n * 0x9E3779B97F4A7C15 >> 20
	return order{customer: uint32(bits % 1000), quantity: uint32(bits%7) + 1, price: bits % 9973, shipped: n%8 != 0}
}

// query has a loop for each chain.
func query(orders []order, customer uint32) uint64 {
	var revenue, rises, weighted, dearest, sampled, bulk uint64
	for _, o := range orders {
		if o.shipped {
			revenue += o.price * uint64(o.quantity)
		}
	}
	prices := make([]uint64, len(orders))
	for i, o := range orders {
		prices[i] = o.price
	}
	for i := 1; i < len(prices); i++ {
		if prices[i-1] < prices[i] {
			rises++
		}
	}
	for i, price := range prices {
		weighted += price * uint64(orders[len(orders)-1-i].quantity)
	}
	var own []int
	for i, o := range orders {
		if o.customer == customer {
			own = append(own, i)
		}
	}
	for _, i := range own {
		dearest = max(dearest, prices[i])
	}
	for i := 1; i < len(prices) && prices[i] < 10_000; i += 3 {
		sampled += prices[i]
	}
	if slices.ContainsFunc(orders, func(o order) bool { return o.quantity > 7 }) {
		bulk = 1
	}
	return revenue + rises + weighted + dearest + sampled + bulk
}

func chains() {
	orders := make([]order, 20_000)
	for n := range orders {
		orders[n] = newOrder(uint64(n))
	}
	var total uint64
	for n := range uint32(3000) {
		total += query(orders, n%1000)
	}
	fmt.Println(total)
}

func lines() {
	out := bufio.NewWriter(os.Stdout)
	for n := range uint64(1_000_000) {
		fmt.Fprintf(out, "line %d: %d\n", n, n*n)
	}
	check(out.Flush())
}
