package web

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestKeyTiming(t *testing.T) {
	click := func(k *key) { k.want(true); k.want(false) }
	for name, c := range map[string]struct {
		browser func(*key)
		want    string
	}{
		"a quick click is stretched": {click, "down 0s, up 80ms"},
		"a slow click is left alone": {func(k *key) {
			k.want(true)
			time.Sleep(300 * time.Millisecond)
			k.want(false)
		}, "down 0s, up 300ms"},
		"a burst ends with the second click": {func(k *key) {
			for range 10 {
				click(k)
			}
		}, "down 0s, up 80ms, down 130ms, up 210ms"},
		"a vanished browser lets go": {func(k *key) { k.want(true) }, "down 0s, up 1.5s"},
		"a hold lasts while it is renewed": {func(k *key) {
			k.want(true)
			for range 3 {
				time.Sleep(time.Second)
				k.renew()
			}
		}, "down 0s, up 4.5s"},
		"a late renewal presses nothing": {func(k *key) { k.renew(); k.want(false) }, ""},
		"closing lets go at once":        {func(k *key) { click(k); click(k); k.drop() }, "down 0s, up 0s"},
	} {
		synctest.Test(t, func(t *testing.T) {
			edges, start := make(chan string, 100), time.Now()
			c.browser(&key{set: func(down bool) {
				edges <- fmt.Sprint(map[bool]string{true: "down ", false: "up "}[down], time.Since(start))
			}})
			time.Sleep(time.Minute)
			var got []string
			for len(edges) > 0 {
				got = append(got, <-edges)
			}
			if got := strings.Join(got, ", "); got != c.want {
				t.Errorf("%s: got %q, want %q", name, got, c.want)
			}
		})
	}
}
