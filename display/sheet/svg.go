package sheet

import (
	"bytes"
	"fmt"
	"html"
	"image/color"
	"math"
	"strconv"

	"pawnlight/display/layout"
)

const svgDefaults = `xmlns="http://www.w3.org/2000/svg" stroke-linecap="round" stroke-linejoin="round" ` +
	`font-family="Go, Helvetica, Arial, Liberation Sans, sans-serif"`

// svgCanvas uses no styles and no ids, so that a page can hold its output under
// a strict content security policy.
type svgCanvas struct{ bytes.Buffer }

func (c *svgCanvas) path(o outline, s style) {
	fmt.Fprintf(c, `<path d="M%s`, pair(o.start))
	for _, st := range o.steps {
		if st.curved {
			fmt.Fprintf(c, "C%s %s %s", pair(st.first), pair(st.second), pair(st.to))
		} else {
			fmt.Fprintf(c, "L%s", pair(st.to))
		}
	}
	if o.closed {
		c.WriteByte('Z')
	}
	fmt.Fprintf(c, "\" %s/>\n", paint(s))
}

func (c *svgCanvas) circle(centre point, radius float64, s style) {
	fmt.Fprintf(c, "<circle %s %s/>\n", disc(centre, radius), paint(s))
}

func (c *svgCanvas) lamp(led layout.LED, centre point, radius float64, s style) {
	fmt.Fprintf(c, "<circle class=\"led\" data-led=\"%d\" %s %s/>\n", led, disc(centre, radius), paint(s))
}

func (c *svgCanvas) text(l label) {
	fmt.Fprintf(c, `<text transform="translate(%s) rotate(%s)" font-size="%s" fill="%s" text-anchor="%s"`,
		pair(l.at), number(float64(l.turn)), number(l.size), hex(l.colour),
		[...]string{middle: "middle", start: "start", end: "end"}[l.anchor])
	// Whichever font the viewer has, the words take the room that was measured for them.
	fmt.Fprintf(c, ` textLength="%s" lengthAdjust="spacingAndGlyphs"`, number(l.width(l.words)))
	if l.bold {
		c.WriteString(` font-weight="bold"`)
	}
	fmt.Fprintf(c, ">%s</text>\n", html.EscapeString(l.words))
}

func (c *svgCanvas) clip(b box, draw func()) {
	fmt.Fprintf(c, "<svg %s %s>\n", rectangle(b), viewBox(b))
	draw()
	c.WriteString("</svg>\n")
}

func (c *svgCanvas) group(attributes string, draw func()) {
	fmt.Fprintf(c, "<g %s>\n", attributes)
	draw()
	c.WriteString("</g>\n")
}

func number(value float64) string {
	// Adding zero turns a negative zero into a plain one.
	return strconv.FormatFloat(math.Round(value*1000)/1000+0, 'f', -1, 64)
}

func pair(p point) string { return number(p.x) + " " + number(p.y) }

func viewBox(b box) string { return fmt.Sprintf(`viewBox="%s %s"`, pair(b.min), pair(b.size())) }

func rectangle(b box) string {
	return fmt.Sprintf(`x="%s" y="%s" width="%s" height="%s"`,
		number(b.min.x), number(b.min.y), number(b.size().x), number(b.size().y))
}

func disc(centre point, radius float64) string {
	return fmt.Sprintf(`cx="%s" cy="%s" r="%s"`, number(centre.x), number(centre.y), number(radius))
}

func hex(c color.RGBA) string {
	if c.A == 0 {
		return "none"
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

func paint(s style) string {
	attributes := fmt.Sprintf(`fill="%s"`, hex(s.fill))
	if s.stroke.A != 0 {
		attributes += fmt.Sprintf(` stroke="%s" stroke-width="%s"`, hex(s.stroke), number(s.width))
	}
	if s.dash != 0 {
		attributes += fmt.Sprintf(` stroke-dasharray="%s"`, number(s.dash))
	}
	return attributes
}
