//go:build browser

// Package browser runs the real program and opens its page in Chromium, for the
// page's tests and the README's pictures. Chromium is looked for on the PATH.
package browser

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/chromedp/chromedp"
)

// Patience is the timeout for every wait, long enough for a busy machine.
const Patience = 90 * time.Second

// Start runs a headless Chromium. The context is that of its tab.
func Start(parent context.Context) (tab context.Context, stop func(), err error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.WSURLReadTimeout(Patience),
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(parent, options...)
	tab, closeTab := chromedp.NewContext(allocator)
	stop = func() {
		closeTab()
		stopAllocator()
	}
	if err := chromedp.Do(tab); err != nil {
		stop()
		return nil, nil, fmt.Errorf("starting Chromium (%w): install it, and put it on the PATH", err)
	}
	return tab, stop, nil
}

// Await waits until a JavaScript expression is true.
func Await(condition string) chromedp.Action[chromedp.Void] {
	poll := chromedp.Poll[chromedp.Void](condition, chromedp.WithPollingTimeout(Patience), chromedp.WithPollingInterval(20*time.Millisecond))
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		if _, err := poll(ctx, target); err != nil {
			caption, _ := chromedp.Evaluate[string](Caption)(ctx, target)
			return fmt.Errorf("waiting for %s, with the caption %q: %w", condition, caption, err)
		}
		return nil
	})
}

// Caption is the JavaScript for the text of the caption.
const Caption = `document.getElementById("caption").textContent`

// AwaitCaption waits until the caption matches a regular expression.
func AwaitCaption(pattern string) chromedp.Action[chromedp.Void] {
	return Await(fmt.Sprintf("new RegExp(%q).test(%s)", pattern, Caption))
}

// Visit opens the page and waits for its LEDs.
func Visit(url string) chromedp.Action[chromedp.Void] {
	return chromedp.Steps(chromedp.Navigate(url), Await(`document.querySelector(".led[data-bytes]") !== null`))
}
