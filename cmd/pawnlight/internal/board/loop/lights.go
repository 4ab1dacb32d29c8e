package loop

import (
	"image"
	"time"

	"pawnlight/display"
	"pawnlight/display/layout"
	"pawnlight/engine"
	"pawnlight/hw"
)

// lights is the way from a view to the wire.
type lights struct {
	painter *display.Painter
	filter  display.FlashFilter
	strip   *hw.Strip
	frame   *image.RGBA64
}

func newLights(strip *hw.Strip, layouts layout.Set) *lights {
	painter := display.NewPainter(layouts)
	painter.HasWhiteLED = strip.Config().Order.HasWhite()
	return &lights{painter: painter, strip: strip, frame: image.NewRGBA64(strip.Bounds())}
}

// show filters after the limiter, which could otherwise make a steady LED flash.
func (l *lights) show(view *engine.View, now time.Duration) error {
	l.painter.Paint(l.frame, view, now)
	l.strip.Fit(l.frame, display.Gain(view))
	l.filter.Apply(l.frame, now)
	return l.strip.Draw(l.frame.Rect, l.frame, image.Point{})
}
