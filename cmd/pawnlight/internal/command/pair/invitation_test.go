package pair

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pawnlight/display/web"
)

func TestBothCodesFitATerminal(t *testing.T) {
	const key, address = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "http://192.168.178.100:8080/"
	// The prompt needs the 24th line. A name of over 29 letters has a larger code.
	for name, most := range map[string]int{"pi": 23, "raspberrypi": 23, strings.Repeat("n", 28): 23, strings.Repeat("n", 36): 25} {
		pages := []string{"http://" + name + ".local:8080/", address}
		text, err := invitation(pages, key)
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(strings.TrimSpace(strings.NewReplacer("\x1b[30;107m", "", "\x1b[0m\n", "|\n").Replace(text)), "\n")
		if len(lines) > most {
			t.Errorf("%s: %d lines", name, len(lines))
		}
		drawn := lines[4:]
		for side, page := range pages {
			code, _ := web.QRCode(web.Invitation(page, key))
			for i, want := range halfBlocks(code) {
				line := strings.TrimSuffix(drawn[i], "|")
				if has := [...]func(string, string) bool{strings.HasPrefix, strings.HasSuffix}[side]; !has(line, want) || utf8.RuneCountInString(line) != terminalWidth {
					t.Fatalf("line %d lacks the code of %s:\n%s", i, page, text)
				}
			}
		}
	}
}
