package review

import "github.com/nimhall/nimhall/internal/words/typed"

// ParseNumbers reads heaps as people type them: "3 5 7", "3, 5 and 7", "3–5–7" or "(3,5,7)".
// It refuses what could mean something else, such as "3 -5", "1,000" or "2.5".
func ParseNumbers(text string) ([]int64, error) { return typed.Numbers(text) }

// ParseAmounts is [ParseNumbers] for the set of a subtraction game, where "1-3" could also mean 1, 2 and 3. It refuses that.
func ParseAmounts(text string) ([]int64, error) { return typed.Amounts(text) }
