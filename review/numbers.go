package review

import "github.com/nimhall/nimhall/internal/words/typed"

// ParseNumbers reads heaps as people type them: "3 5 7", "3, 5 and 7", "3–5–7" or "(3,5,7)".
// It refuses what could mean something else, such as "3 -5", "1,000" or "2.5".
func ParseNumbers(text string) ([]int64, error) { return typed.Numbers(text) }
