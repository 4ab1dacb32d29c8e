package loop

import (
	"image"
	"time"

	"pawnlight/cmd/pawnlight/internal/board/hardware"
	"pawnlight/display"
	"pawnlight/display/layout"
	"pawnlight/engine"
	"pawnlight/hw"
)

// lights paints a view and sends it to the strip.
type lights struct {
	painter *display.Painter
	output  *hardware.Output
}

func newLights(strip *hw.Strip, layouts layout.Set) *lights {
	painter := display.NewPainter(layouts)
	painter.HasWhiteLED = strip.Config().Order.HasWhite()
	return &lights{painter, hardware.NewOutput(strip)}
}

func (l *lights) show(view *engine.View, now time.Duration) error {
	return l.output.Show(now, display.Gain(view), func(frame *image.RGBA64) { l.painter.Paint(frame, view, now) })
}
