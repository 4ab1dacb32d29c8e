//go:build browser

package main

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"math"
	"slices"
	"time"
)

const (
	// unchanged is the palette's transparent entry.
	unchanged   = 0
	paletteSize = 256
)

// encodeGIF stores of each frame only the pixels that differ from the one before.
// It does not dither, since noise would differ everywhere.
func encodeGIF(frames []image.Image, interval time.Duration) ([]byte, error) {
	bounds, palette := frames[0].Bounds(), paletteFor(frames)
	animation := gif.GIF{Config: image.Config{ColorModel: palette, Width: bounds.Dx(), Height: bounds.Dy()}}
	nearest := map[color.RGBA]uint8{}
	shown := make([]uint8, bounds.Dx()*bounds.Dy())
	for _, frame := range frames {
		changes := image.NewPaletted(bounds, palette)
		for i := range shown {
			colour := pixel(frame, i)
			if nearest[colour] == unchanged {
				nearest[colour] = uint8(1 + palette[1:].Index(colour))
			}
			if index := nearest[colour]; index != shown[i] {
				changes.Pix[i], shown[i] = index, index
			}
		}
		animation.Image = append(animation.Image, changes)
		animation.Delay = append(animation.Delay, int(interval/(10*time.Millisecond)))
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &animation)
	return file.Bytes(), err
}

func pixel(frame image.Image, index int) color.RGBA {
	width := frame.Bounds().Dx()
	return color.RGBAModel.Convert(frame.At(index%width, index/width)).(color.RGBA)
}

// paletteFor builds the palette greedily: it keeps adding the colour with the largest error, weighted by the square root of
// its frequency, so that small bright lights do not lose to the large dark background.
func paletteFor(frames []image.Image) color.Palette {
	counts := map[color.RGBA]float64{}
	for _, frame := range frames {
		for i := range frame.Bounds().Dx() * frame.Bounds().Dy() {
			counts[pixel(frame, i)]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	misses := slices.Repeat([]float64{math.Inf(1)}, len(colours))
	palette := color.Palette{unchanged: color.RGBA{}}
	for len(palette) < paletteSize {
		worst := colours[slices.Index(misses, slices.Max(misses))]
		palette = append(palette, worst)
		for i, c := range colours {
			r, g, b := float64(c.R)-float64(worst.R), float64(c.G)-float64(worst.G), float64(c.B)-float64(worst.B)
			misses[i] = min(misses[i], (r*r+g*g+b*b)*math.Sqrt(counts[c]))
		}
	}
	return palette
}
