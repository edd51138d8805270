package words

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	modulePath = "github.com/nimhall/nimhall/"
	// lessonFiles name messages in data, and lessonReader is the one file that passes such names to New.
	lessonFiles  = "internal/domain/coach/lessons/*.json"
	lessonReader = "internal/domain/coach/lessons.go"
)

var module = os.DirFS("../..")

// speaksToPlayers reports whether the refusals of a file must come from the catalogue.
func speaksToPlayers(file string) bool {
	return !isUnder(file, "cmd", "client", "tools")
}

func isUnder(file string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(file, folder+"/") })
}

func TestTheSourceAndTheCatalogueAgree(t *testing.T) {
	english := argumentsByID(t, "en")
	unused := maps.Clone(english)
	for _, u := range append(usesInGo(t), usesInLessons(t)...) {
		delete(unused, u.id)
		slices.Sort(u.arguments)
		if want, ok := english[u.id]; !ok {
			t.Errorf("%s: the catalogue has no message %q", u.place, u.id)
		} else if !slices.Equal(u.arguments, want) {
			t.Errorf("%s: %q takes the arguments %v, not %v", u.place, u.id, want, u.arguments)
		}
	}
	for id := range unused {
		t.Errorf("nothing uses the message %q", id)
	}
}

func TestPlayersAreRefusedFromTheCatalogue(t *testing.T) {
	for _, file := range goFiles(t) {
		if speaksToPlayers(file.name) {
			for _, call := range file.callsOf(t, "protocol", "Errorf") {
				t.Errorf("%s: protocol.Errorf cannot be translated: use protocol.Refuse", file.place(call))
			}
		}
	}
}

// A use is a place that names a message.
type use struct {
	place, id string
	arguments []string
}

func usesInGo(t *testing.T) (uses []use) {
	for _, file := range goFiles(t) {
		for _, call := range file.callsOf(t, "internal/words", "New") {
			if u, ok := readUse(call); ok {
				u.place = file.place(call)
				uses = append(uses, u)
			} else if file.name != lessonReader {
				t.Errorf("%s: words.New takes a literal id, then pairs of a literal name and a value", file.place(call))
			}
		}
	}
	return uses
}

func readUse(call *ast.CallExpr) (u use, ok bool) {
	if len(call.Args)%2 == 0 {
		return u, false
	}
	u.id, ok = stringLiteral(call.Args[0])
	for i := 1; ok && i < len(call.Args); i += 2 {
		var name string
		name, ok = stringLiteral(call.Args[i])
		u.arguments = append(u.arguments, name)
	}
	return u, ok
}

func stringLiteral(expr ast.Expr) (string, bool) {
	lit, ok := expr.(*ast.BasicLit)
	if !ok || lit.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(lit.Value)
	return text, err == nil
}

func usesInLessons(t *testing.T) (uses []use) {
	for _, name := range glob(t, module, lessonFiles) {
		var lesson any
		if err := json.Unmarshal(read(t, module, name), &lesson); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		uses = append(uses, passagesIn(name, lesson)...)
	}
	return uses
}

// passagesIn finds the objects that name a message. Their claims are its arguments.
func passagesIn(file string, value any) (uses []use) {
	children, _ := value.([]any)
	if object, ok := value.(map[string]any); ok {
		if id, ok := object["message"].(string); ok {
			claims, _ := object["claims"].(map[string]any)
			return []use{{file, id, slices.Collect(maps.Keys(claims))}}
		}
		children = slices.Collect(maps.Values(object))
	}
	for _, child := range children {
		uses = append(uses, passagesIn(file, child)...)
	}
	return uses
}

type goFile struct {
	name      string
	syntax    *ast.File
	positions *token.FileSet
}

// notProgram matches the tests, and what the go command leaves out of the module.
var notProgram = regexp.MustCompile(`^[._].|^(node_modules|testdata)$|_test\.go$`)

func goFiles(t *testing.T) (files []goFile) {
	positions := token.NewFileSet()
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch skipped := notProgram.MatchString(path.Base(name)); {
		case err != nil:
			return err
		case skipped && entry.IsDir():
			return fs.SkipDir
		case skipped || path.Ext(name) != ".go":
			return nil
		}
		syntax, err := parser.ParseFile(positions, name, read(t, module, name), parser.SkipObjectResolution)
		files = append(files, goFile{name, syntax, positions})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func (f goFile) place(node ast.Node) string { return f.positions.Position(node.Pos()).String() }

// callsOf finds the calls of a function of the package in a folder. It fails on one that is passed around as a value,
// whose calls it could not follow.
func (f goFile) callsOf(t *testing.T, folder, function string) (calls []*ast.CallExpr) {
	qualifier := f.qualifierOf(folder)
	var called ast.Expr
	ast.Inspect(f.syntax, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.CallExpr:
			if called = n.Fun; refersTo(called, qualifier, function) {
				calls = append(calls, n)
			}
		case *ast.SelectorExpr:
			if n != called && refersTo(n, qualifier, function) {
				t.Errorf("%s: call %s directly", f.place(n), function)
			}
		}
		return true
	})
	return calls
}

// qualifierOf returns the name by which the file knows a package: "." if it needs none, and "" if it has no access.
func (f goFile) qualifierOf(folder string) string {
	if path.Dir(f.name) == folder {
		return "."
	}
	for _, spec := range f.syntax.Imports {
		switch {
		case spec.Path.Value != strconv.Quote(modulePath+folder):
		case spec.Name != nil:
			return spec.Name.Name
		default:
			return path.Base(folder)
		}
	}
	return ""
}

func refersTo(expr ast.Expr, qualifier, function string) bool {
	switch e := expr.(type) {
	case *ast.Ident:
		return qualifier == "." && e.Name == function
	case *ast.SelectorExpr:
		pkg, ok := e.X.(*ast.Ident)
		return ok && pkg.Name == qualifier && e.Sel.Name == function
	default:
		return false
	}
}
