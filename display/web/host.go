package web

import (
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// homeName matches a host under a domain in which no stranger can register a name, and captures
// its first label. The routers' maker owns fritz.box; the others are not in the public DNS.
var homeName = regexp.MustCompile(`^([^.]+)(?:\.[^.]+)*\.(?:local|lan|home|home\.arpa|internal|localdomain|fritz\.box)$`)

// clashNumber is what mDNS appends to a name that it finds taken.
var clashNumber = regexp.MustCompile(`-[0-9]+$`)

// knowsHost reports whether a Host header names this machine. Any port will do, since a tunnel may have another.
func knowsHost(names []string, host string) bool {
	name := strings.ToLower(strings.TrimSuffix((&url.URL{Host: host}).Hostname(), "."))
	if _, err := netip.ParseAddr(name); err == nil || name == "localhost" {
		return true
	}
	spellings := []string{name}
	if parts := homeName.FindStringSubmatch(name); parts != nil {
		spellings = append(spellings, parts[1], clashNumber.ReplaceAllString(parts[1], ""))
	}
	return slices.ContainsFunc(names, func(own string) bool { return own != "" && slices.Contains(spellings, strings.ToLower(own)) })
}
