package cli

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text reads a user's file or stream as UTF-8. A byte order mark is dropped, and UTF-16 that has one is converted.
func Text(input io.Reader) io.Reader {
	return transform.NewReader(input, unicode.BOMOverride(transform.Nop))
}
