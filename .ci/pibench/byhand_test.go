//go:build pibench

package pibench

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"
)

var models = flag.String("models", "pi4 pi5 zero2", "the models on which to play by hand")

func TestARMv6(t *testing.T) {
	b := bench{T: t}
	b.must("make", "pi")
	b.expect(b.must("qemu-arm", "-cpu", "arm1176", "dist/armhf/pawnlight",
		"simulate", "--players", "normal,random", "--games", "3", "--json"), `"games": ?3`)

	// The same processor must refuse an ARMv7 build, or the above proves nothing.
	v7 := filepath.Join(t.TempDir(), "v7")
	b.must("env", "GOOS=linux", "GOARCH=arm", "GOARM=7", "go", "build", "-o", v7, "./.ci/pibench/testdata/empty.go")
	if _, err := run("qemu-arm", "-cpu", "arm1176", v7); err == nil {
		t.Error("an ARMv7 build runs too")
	}
}

// TestByHand follows docs/deploy.md's steps for a Pi with no package.
func TestByHand(t *testing.T) {
	bench{T: t}.must("make", "pi")
	for model := range strings.FieldsSeq(*models) {
		t.Run(model, func(t *testing.T) {
			b := freshPi(t, model)
			b.must("scp", "-r", "dist/arm64", "dist/armhf", "pibench:")
			b.refuses("arm64/pawnlight", "SPI is off.*sudo pawnlight setup")
			b.refuses("arm64/pawnlight setup", "only root")
			b.sudo("armhf/pawnlight setup && sync")
			b.powerOn()
			for _, arch := range []string{"arm64", "armhf"} {
				b.step(arch, func(b bench) { b.playByHand(arch + "/pawnlight") })
			}
		})
	}
}

func (b bench) playByHand(program string) {
	b.expect(b.ssh(program+" doctor"), "All is well")
	process := b.ssh("setsid " + program + " >log 2>&1 </dev/null & echo $!")
	b.await("the lights", func() bool {
		lights, err := run("pibench", "leds")
		return err == nil && strings.Count(lights, `"000000"`) < ringLength
	})
	b.play(2)
	b.refuses(program, `in use by pawnlight \(process `+process)
	b.ssh("kill " + process)
	b.await("a dark strip", func() bool { return b.latest().dark() })
}
