package tomlfile

import (
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Plain is a value that comes from no file: bare text, with commas between a list's items.
func Plain(text string) Value {
	if !strings.Contains(text, ",") {
		return Value{kind: unstable.String, text: text}
	}
	list := Value{kind: unstable.Array}
	for item := range strings.SplitSeq(text, ",") {
		list.items = append(list.items, Plain(strings.TrimSpace(item)))
	}
	return list
}
