package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// parser flattens a document into its File. It works on go-toml's syntax tree
// because the decoder keeps no line numbers and tells letter cases apart.
//
// It lets a section be opened twice, as happens when lines are appended to a file.
type parser struct {
	file       *File
	text       []byte
	lineStarts []int
}

// maxKeyLength keeps a long section name from being copied into a million keys.
const maxKeyLength = 100

// parse parses the text. It corrects a line with a slip (see slips.go), and then starts again.
func (f *File) parse(text string) error {
	f.typed = strings.Split(text, "\n")
	for lines := slices.Clone(f.typed); ; text = strings.Join(lines, "\n") {
		err := f.parseTOML([]byte(text))
		fault, ok := errors.AsType[syntaxError](err)
		if !ok {
			return err
		}
		mended, ok := asTOML(lines[fault.line-1])
		if !ok || mended == lines[fault.line-1] || len(f.slips) >= maxSlips || lines[fault.line-1] != f.typed[fault.line-1] {
			typed := strings.TrimSpace(f.typed[fault.line-1])
			return f.FaultAt(fault.line, fmt.Errorf("cannot read `%s`: %s", shorten(typed), fault.advice(typed)))
		}
		lines[fault.line-1], f.slips[fault.line] = mended, mended
	}
}

func (f *File) parseTOML(text []byte) error {
	f.entries, f.sections, f.byKey = nil, nil, map[string]int{}
	p := parser{file: f, text: text, lineStarts: []int{0}}
	for i, c := range text {
		if c == '\n' {
			p.lineStarts = append(p.lineStarts, i+1)
		}
	}
	var syntax unstable.Parser
	syntax.Reset(text)
	section := ""
	for syntax.NextExpression() {
		node := syntax.Expression()
		var err error
		switch node.Kind {
		case unstable.KeyValue:
			err = p.add(section, node)
		case unstable.Table:
			var line int
			section, line = p.key("", node)
			f.sections = append(f.sections, entry{key: section, line: line})
		default:
			name, line := p.key("", node)
			err = f.FaultAt(line, fmt.Errorf("a section has single brackets: write [%s]", shorten(name)))
		}
		if err != nil {
			return err
		}
	}
	if syntax.Error() != nil {
		return p.syntaxFault(syntax.Error())
	}
	return nil
}

func (p *parser) add(section string, node *unstable.Node) error {
	key, line := p.key(section, node)
	if len(key) > maxKeyLength {
		return p.file.FaultAt(line, fmt.Errorf("%s is too long to be a key", shorten(key)))
	}
	if node.Value().Kind == unstable.InlineTable {
		p.file.sections = append(p.file.sections, entry{key: key, line: line})
		for children := node.Value().Children(); children.Next(); {
			if err := p.add(key, children.Node()); err != nil {
				return err
			}
		}
		return nil
	}
	if first, ok := p.file.byKey[key]; ok {
		return p.file.FaultAt(line, fmt.Errorf("%s is already set on line %d: remove one of the two", shorten(key), p.file.entries[first].line))
	}
	p.file.byKey[key] = len(p.file.entries)
	p.file.entries = append(p.file.entries, entry{key, line, p.value(node.Value(), line)})
	return nil
}

func (p *parser) key(section string, node *unstable.Node) (key string, line int) {
	var parts []string
	if section != "" {
		parts = append(parts, section)
	}
	for keys := node.Key(); keys.Next(); {
		typed := strings.ToLower(strings.TrimSpace(string(keys.Node().Data)))
		name := keySpelling.Replace(typed)
		parts, line = append(parts, name), p.lineAt(int(keys.Node().Raw.Offset))
		if name != typed && len(p.file.slips) < maxSlips {
			source, _, _ := bytes.Cut(p.text[p.lineStarts[line-1]:], []byte("\n"))
			p.file.slips[line] = strings.Replace(strings.TrimSpace(string(source)), string(keys.Node().Data), name, 1)
		}
	}
	return strings.Join(parts, "."), line
}

func (p *parser) value(node *unstable.Node, line int) Value {
	if node.Raw.Length > 0 {
		line = p.lineAt(int(node.Raw.Offset))
	}
	v := Value{kind: node.Kind, text: strings.TrimSpace(string(node.Data)), line: line}
	if node.Kind == unstable.Array {
		for items := node.Children(); items.Next(); {
			v.items = append(v.items, p.value(items.Node(), line))
		}
	}
	return v
}

func (p *parser) lineAt(offset int) int {
	line, _ := slices.BinarySearch(p.lineStarts, offset+1)
	return line
}

func (p *parser) syntaxFault(err error) error {
	syntaxErr, ok := errors.AsType[*unstable.ParserError](err)
	if !ok {
		return p.file.FaultAt(0, err)
	}
	// The highlight is a part of the text, or empty at its end.
	offset := len(bytes.TrimRight(p.text, "\n"))
	if cap(syntaxErr.Highlight) > 0 {
		offset = min(offset, cap(p.text)-cap(syntaxErr.Highlight))
	}
	return syntaxError{p.lineAt(offset), syntaxErr.Message}
}

type syntaxError struct {
	line    int
	message string
}

func (e syntaxError) Error() string { return e.message }

func (e syntaxError) advice(typed string) string {
	if typed, _, _ = strings.Cut(typed, "#"); strings.HasSuffix(strings.TrimSpace(typed), "=") {
		return "give a value after =, or remove the line"
	}
	if isSemicolonList(typed) {
		return "write a list as [1, 2, 3], or begin a comment with #"
	}
	return shorten(e.message) + " (a line is name = value, [section] or # comment)"
}
