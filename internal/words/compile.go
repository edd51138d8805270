package words

import (
	"fmt"

	icu "github.com/kaptinlin/messageformat-go/v1"
)

// A pattern is a compiled message, or one branch of a choice in it.
type pattern []part

type part struct {
	kind partKind
	// text is the literal text, or else the name of the argument.
	text string
	// branches are those of a choice, by their keys. One is always "other".
	branches map[string]pattern
}

type partKind int

const (
	literal      partKind = iota
	argument              // {name}, and the # of a plural
	groupedValue          // {name, number}
	selection             // {name, select, …}
	cardinal              // {name, plural, …}
	ordinal               // {name, selectordinal, …}
)

var choiceKinds = map[string]partKind{"select": selection, "plural": cardinal, "selectordinal": ordinal}

// compile uses only the library's parser. Its formatter takes an int64 for 0 when it chooses a plural form, and cannot
// accent literal text alone.
func compile(source string) (pattern, error) {
	tokens, err := icu.Parse(source, nil)
	if err != nil {
		return nil, err
	}
	return compileTokens(tokens, "")
}

// compileTokens is given the name of the argument that # stands for.
func compileTokens(tokens []icu.Token, counted string) (pattern, error) {
	p := make(pattern, len(tokens))
	for i, token := range tokens {
		switch t := token.(type) {
		case *icu.Content:
			p[i] = part{kind: literal, text: t.Value}
		case *icu.PlainArg:
			p[i] = part{kind: argument, text: t.Arg}
		case *icu.Octothorpe:
			p[i] = part{kind: argument, text: counted}
		case *icu.FunctionArg:
			if t.Key != "number" || len(t.Param) > 0 {
				return nil, fmt.Errorf("the format of {%s} is not supported", t.Arg)
			}
			p[i] = part{kind: groupedValue, text: t.Arg}
		case *icu.Select:
			choice, err := compileChoice(t, counted)
			if err != nil {
				return nil, err
			}
			p[i] = choice
		}
	}
	return p, nil
}

func compileChoice(choice *icu.Select, counted string) (part, error) {
	if choice.PluralOffset != nil {
		return part{}, fmt.Errorf("the offset of {%s} is not supported", choice.Arg)
	}
	compiled := part{kind: choiceKinds[choice.Type], text: choice.Arg, branches: map[string]pattern{}}
	if compiled.kind != selection {
		counted = choice.Arg
	}
	for _, c := range choice.Cases {
		branch, err := compileTokens(c.Tokens, counted)
		if err != nil {
			return part{}, err
		}
		compiled.branches[c.Key] = branch
	}
	if _, ok := compiled.branches["other"]; !ok {
		return part{}, fmt.Errorf(`{%s} has no branch "other"`, choice.Arg)
	}
	return compiled, nil
}

// walk visits every part, in all branches.
func (p pattern) walk(visit func(*part)) {
	for i := range p {
		visit(&p[i])
		for _, branch := range p[i].branches {
			branch.walk(visit)
		}
	}
}
