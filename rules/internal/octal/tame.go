package octal

import "math"

// never is the first wild heap of a code in which none is known.
const never = math.MaxInt64

// A tameness tells the heaps of one code apart for misère play.
//
// The misère value of some heaps is the nim-sum of their Grundy values, with its lowest bit flipped if none is firm. Let
// m be the mex of the misère values of a heap's options, or 1 if it has none. The heap is firm if m is its Grundy value,
// fickle if the two are 0 and 1, and otherwise wild. Below the first wild heap, a position is P if its misère value is 0.
type tameness struct {
	// fickle is 1 for each fickle size. A tame heap beyond its end is firm.
	fickle []int32
	wild   int64
}

var (
	likeNim     = &tameness{fickle: []int32{1, 1}, wild: never}
	tamenessFor = newCache[*tameness](8 << 20)
)

// tamenessOf covers a heap of the given size, if the code has a formula or it is within [MaxTabled].
func tamenessOf(code *Code, size int64) *tameness {
	if formulas[code] != nil {
		return likeNim
	}
	short := classify(code, shortTable)
	if size <= shortTable || short.wild != never {
		return short
	}
	return classify(code, MaxTabled)
}

func classify(code *Code, largest int64) *tameness {
	return perCode(tamenessFor, code, largest, func() *tameness {
		values, c := tabulated(code, largest), newColumn(code)
		c.fickle = []int32{}
		for size := range largest + 1 {
			value, mex := int32(values.at(size)), c.nextMex()
			if !code.CanMove(size) {
				mex = 1
			}
			if value != mex && value|mex != 1 {
				return &tameness{fickle: c.fickle, wild: size}
			}
			c.push(value)
			c.fickle = append(c.fickle, value^mex)
		}
		return &tameness{fickle: c.fickle, wild: never}
	})
}

func (t *tameness) temper(size int64) Temper {
	switch {
	case size >= t.wild:
		return Wild
	case size < int64(len(t.fickle)) && t.fickle[size] == 1:
		return Fickle
	}
	return Firm
}

// fickleOnly reports whether a cut of a tame heap leaves no firm one.
func (t *tameness) fickleOnly(cut Cut) bool {
	return t.temper(cut.Left) == Fickle && t.temper(cut.Right) == Fickle
}
