//go:build openscad

package holder

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

type vertex struct{ X, Y, Z float32 }

// facet is a triangle of a binary STL file.
type facet struct {
	_       vertex
	Corners [3]vertex
	_       uint16
}

// normal is as long as the facet's area.
func (f facet) normal() (x, y, z float64) {
	a, b, c := f.Corners[0], f.Corners[1], f.Corners[2]
	ux, uy, uz, vx, vy, vz := float64(b.X-a.X), float64(b.Y-a.Y), float64(b.Z-a.Z), float64(c.X-a.X), float64(c.Y-a.Y), float64(c.Z-a.Z)
	return (uy*vz - uz*vy) / 2, (uz*vx - ux*vz) / 2, (ux*vy - uy*vx) / 2
}

type mesh []facet

// level is what a probe has found.
func (m mesh) level(n int) (found mesh) {
	for _, f := range m {
		if int(math.Round(float64(f.Corners[0].Z)/1000)) == n {
			found = append(found, f)
		}
	}
	return found
}

func (m mesh) volume() (volume float64) {
	for _, f := range m {
		_, _, z := f.normal()
		volume += z * float64(f.Corners[0].Z+f.Corners[1].Z+f.Corners[2].Z-3*m[0].Corners[0].Z) / 3
	}
	return volume
}

func (m mesh) bounds() (low, high vertex) {
	low, high = m[0].Corners[0], m[0].Corners[0]
	for _, f := range m {
		for _, v := range f.Corners {
			low, high = vertex{min(low.X, v.X), min(low.Y, v.Y), min(low.Z, v.Z)}, vertex{max(high.X, v.X), max(high.Y, v.Y), max(high.Z, v.Z)}
		}
	}
	return low, high
}

// overhang is the area above the bed that leans out by more than 46 degrees.
func (m mesh) overhang() (area float64) {
	for _, f := range m {
		x, y, z := f.normal()
		if size := math.Sqrt(x*x + y*y + z*z); -z > size*math.Sin(46*math.Pi/180) && max(f.Corners[0].Z, f.Corners[1].Z, f.Corners[2].Z) > 0.001 {
			area += size
		}
	}
	return area
}

// isClosed reports whether every edge is walked once in each direction.
func (m mesh) isClosed() bool {
	walks := map[[2]vertex]int{}
	for _, f := range m {
		for i, v := range f.Corners {
			walks[[2]vertex{v, f.Corners[(i+1)%3]}]++
		}
	}
	for edge, count := range walks {
		if count != 1 || walks[[2]vertex{edge[1], edge[0]}] != 1 {
			return false
		}
	}
	return true
}

// height is how far a point lies outside the facet's plane.
func (f facet) height(v vertex) float64 {
	x, y, z := f.normal()
	a := f.Corners[0]
	return (x*float64(v.X-a.X) + y*float64(v.Y-a.Y) + z*float64(v.Z-a.Z)) / math.Sqrt(x*x+y*y+z*z)
}

// isPierced reports whether an edge passes through the facet by more than rounding.
func (f facet) isPierced(from, to vertex) bool {
	const rounding = 0.005
	if !(f.height(from) > rounding && f.height(to) < -rounding) {
		return false
	}
	for i, v := range f.Corners {
		if side := (facet{Corners: [3]vertex{from, v, f.Corners[(i+1)%3]}}); !(side.height(to) < -rounding) {
			return false
		}
	}
	return true
}

// crossesItself finds what OpenSCAD lets through in a polyhedron.
func (m mesh) crossesItself() bool {
	for _, f := range m {
		for _, other := range m {
			for i, v := range other.Corners {
				if f.isPierced(v, other.Corners[(i+1)%3]) {
					return true
				}
			}
		}
	}
	return false
}

// rendering is what OpenSCAD has made of a part.
type rendering struct {
	mesh
	file string
	log  []byte
}

var complaint = regexp.MustCompile(`(?m)^(WARNING|ERROR|DEPRECATED).*`)

func render(t *testing.T, source []byte, part string) rendering {
	t.Helper()
	scad := filepath.Join(t.TempDir(), "holder.scad")
	if err := os.WriteFile(scad, source, 0o600); err != nil {
		t.Fatal(err)
	}
	r := rendering{file: filepath.Join(filepath.Dir(scad), part+".stl")}
	var err error
	if r.log, err = exec.Command("openscad", "--export-format", "binstl", "-D", `part="`+part+`"`, "-o", r.file, scad).CombinedOutput(); err != nil {
		t.Fatalf("openscad, on %s: %v\n%s", part, err, r.log)
	}
	// What a probe finds need not be a solid.
	if found := complaint.Find(r.log); found != nil && !bytes.Contains(found, []byte("2-manifold")) {
		t.Errorf("openscad, on %s: %s", part, found)
	}
	stl, err := os.ReadFile(r.file)
	if err != nil {
		t.Fatal(err)
	}
	const header = 84
	r.mesh = make(mesh, (len(stl)-header)/binary.Size(facet{}))
	if _, err := binary.Decode(stl[header:], binary.LittleEndian, []facet(r.mesh)); err != nil {
		t.Fatal(err)
	}
	return r
}
