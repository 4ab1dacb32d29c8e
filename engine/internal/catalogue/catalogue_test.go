package catalogue

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
)

func messagesOf(t *testing.T, code string) map[string]*i18n.Message {
	t.Helper()
	file, err := i18n.ParseMessageFileBytes(sourceOf(code), code+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		t.Fatalf("%s: %v", code, err)
	}
	messages := map[string]*i18n.Message{}
	for _, message := range file.Messages {
		messages[message.ID] = message
	}
	return messages
}

var blank = regexp.MustCompile(`\{\{\s*\.?(.*?)\s*\}\}`)

// blanksOf leaves out Count, which a form such as "one pawn" may spell out.
func blanksOf(text string) []string {
	var names []string
	for _, match := range blank.FindAllStringSubmatch(text, -1) {
		if match[1] != "Count" && !slices.Contains(names, match[1]) {
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return names
}

func isCounted(message *i18n.Message) bool { return strings.Contains(message.Other, "{{.Count}}") }

func TestEveryLanguageHasEveryMessageWithItsBlanks(t *testing.T) {
	english := messagesOf(t, "en")
	for nth, code := range Codes {
		messages := messagesOf(t, code)
		for key := range messages {
			if english[key] == nil {
				t.Errorf("%s has %s, which English has not", code, key)
			}
		}
		for key, model := range english {
			message := messages[key]
			if message == nil {
				t.Errorf("%s lacks %s", code, key)
				continue
			}
			for _, form := range []string{message.Zero, message.One, message.Two, message.Few, message.Many, message.Other} {
				if want := blanksOf(model.Other); form != "" && !slices.Equal(blanksOf(form), want) || isCounted(message) != isCounted(model) {
					t.Errorf("%s: %s must have the blanks of %q, not those of %q", code, key, model.Other, form)
				}
			}
			for count := 0; count == 0 || isCounted(model) && count <= 200; count++ {
				request := &i18n.LocalizeConfig{MessageID: key, TemplateData: map[string]string{}}
				if isCounted(model) {
					request.PluralCount = count
				}
				if _, err := localizers[nth]().Localize(request); err != nil {
					t.Errorf("%s: %v", code, err)
					break
				}
			}
		}
	}
}

// TestTheCodeAndTheCatalogueAgree takes every text in the code that begins like a key
// for one. One that ends in a dot is completed at run time.
func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	english, sections := messagesOf(t, "en"), map[string]bool{}
	for key := range english {
		section, _, _ := strings.Cut(key, ".")
		sections[section] = true
	}
	unused := maps.Clone(english)
	err := filepath.WalkDir("../../..", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			return err
		}
		source, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		filled := map[ast.Expr][]string{}
		for node := range ast.Preorder(source) {
			if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 0 {
				filled[call.Args[0]] = blanksIn(call)
			}
			key := textOf(node)
			if section, _, dotted := strings.Cut(key, "."); !dotted || !sections[section] || strings.HasSuffix(key, ".toml") {
				continue
			}
			isMeant := func(other string) bool {
				return other == key || strings.HasSuffix(key, ".") && strings.HasPrefix(other, key)
			}
			maps.DeleteFunc(unused, func(other string, _ *i18n.Message) bool { return isMeant(other) })
			if !slices.ContainsFunc(slices.Collect(maps.Keys(english)), isMeant) {
				t.Errorf("%s: English lacks %s", file, key)
			} else if message := english[key]; message != nil {
				want := blanksOf(message.Other)
				if isCounted(message) {
					want = append(want, "a count")
				}
				if got := filled[node.(ast.Expr)]; !slices.Equal(got, want) {
					t.Errorf("%s: %s is given %v, but has %v", file, key, got, want)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for key := range unused {
		t.Errorf("nothing says %s", key)
	}
}

func textOf(node ast.Node) string {
	literal, ok := node.(*ast.BasicLit)
	if !ok {
		return ""
	}
	text, _ := strconv.Unquote(literal.Value)
	return text
}

func blanksIn(call *ast.CallExpr) (names []string) {
	method, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return nil
	}
	first, isSay := map[string]int{"Say": 1, "SayCount": 2}[method.Sel.Name]
	for i := first; isSay && i+1 < len(call.Args); i += 2 {
		names = append(names, textOf(call.Args[i]))
	}
	if slices.Sort(names); first == 2 {
		names = append(names, "a count")
	}
	return names
}
