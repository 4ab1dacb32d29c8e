package sheet

import (
	"strings"
	"sync"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

var (
	regularFace = sync.OnceValue(func() *sfnt.Font { return mustParse(goregular.TTF) })
	boldFace    = sync.OnceValue(func() *sfnt.Font { return mustParse(gobold.TTF) })
)

func mustParse(ttf []byte) *sfnt.Font {
	face, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // The fonts are part of the program.
	}
	return face
}

func (f font) face() *sfnt.Font {
	if f.bold {
		return boldFace()
	}
	return regularFace()
}

func (f font) leading() float64 { return f.size * 1.28 }

func (f font) width(words string) float64 {
	const em = fixed.Int26_6(2048)
	var (
		buffer sfnt.Buffer
		total  fixed.Int26_6
	)
	for _, r := range words {
		// A letter that the font lacks has glyph 0, which is also what gets printed.
		glyph, _ := f.face().GlyphIndex(&buffer, r)
		advance, _ := f.face().GlyphAdvance(&buffer, glyph, em, xfont.HintingNone)
		total += advance
	}
	return f.size * float64(total) / float64(em)
}

// fitted is the font made small enough for the words to fit a width.
func (f font) fitted(words string, width float64) font {
	f.size *= min(1, width/f.width(words))
	return f
}

// wrap breaks at plain spaces only, so that a no-break space holds.
func (f font) wrap(words string, width float64) []string {
	var lines []string
	for word := range strings.SplitSeq(words, " ") {
		if last := len(lines) - 1; last >= 0 && f.width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
