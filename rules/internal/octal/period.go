package octal

// A Period says that the Grundy value of every heap of From or more is that of the heap with Length more.
type Period struct{ Length, From int64 }

// provePeriod returns the least period that the values prove, with its least start, or nil.
//
// By the theorem of Guy and Smith, let t be the most that a move takes, and s ≥ 1. If g(n+p) = g(n) for s ≤ n < 2s+p+t,
// then that holds for all n ≥ s. Every period is a multiple of the least and starts with it, so the first that is proved
// is the least.
func provePeriod(code *Code, values []int32) *Period {
	if code.unequal {
		return nil // the theorem is about octal codes
	}
	known, most := len(values), len(code.digits)-1
	for length := 1; 2+2*length+most <= known; length++ {
		from := known - length
		for from > 0 && values[from-1] == values[from-1+length] {
			from--
		}
		if 2*max(from, 1)+2*length+most <= known {
			return &Period{Length: int64(length), From: int64(from)}
		}
	}
	return nil
}
