package std

import "math"

// A wide is a number held as the sum of a float and a far smaller one.
type wide struct{ high, low float64 }

// exactSum returns a + b with its rounding error.
func exactSum(a, b float64) wide {
	sum := a + b
	part := sum - a
	return wide{sum, (a - (sum - part)) + (b - part)}
}

// exactProduct returns a * b with its rounding error.
func exactProduct(a, b float64) wide {
	product := float64(a * b) // The conversion keeps Go from fusing it into a sum.
	return wide{product, math.FMA(a, b, -product)}
}

func (a wide) negated() wide { return wide{-a.high, -a.low} }

func (a wide) plus(b wide) wide {
	sum := exactSum(a.high, b.high)
	return exactSum(sum.high, sum.low+a.low+b.low)
}

func (a wide) times(b wide) wide {
	product := exactProduct(a.high, b.high)
	return exactSum(product.high, product.low+a.high*b.low+a.low*b.high)
}

func (a wide) over(b wide) wide {
	quotient := a.high / b.high
	return exactSum(quotient, (math.FMA(-quotient, b.high, a.high)+a.low-quotient*b.low)/b.high)
}

func (a wide) sqrt() wide {
	root := math.Sqrt(a.high)
	if root == 0 {
		return wide{}
	}
	return exactSum(root, (math.FMA(-root, root, a.high)+a.low)/(2*root))
}
