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

func (f font) bolder() font {
	f.bold = true
	return f
}

// height is that of a paragraph.
func (f font) height(words string, width float64) float64 {
	return float64(len(f.wrapAfter(0, words, width))) * f.leading()
}

// wrapAfter breaks words into lines, with taken of the first line's width already used. It breaks at plain spaces only, so
// that a no-break space holds.
func (f font) wrapAfter(taken float64, words string, width float64) []string {
	lines, space := []string{""}, f.width(" ")
	for word := range strings.SplitSeq(words, " ") {
		if taken > 0 && taken+f.width(word) > width {
			lines, taken = append(lines, ""), 0
		}
		last := &lines[len(lines)-1]
		*last = strings.TrimPrefix(*last+" "+word, " ")
		taken += f.width(word) + space
	}
	return lines
}
