package hardware

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
)

// DefaultAddress is that of a virtual board's page.
const DefaultAddress = "127.0.0.1:8080"

// PairedAddress is where a paired board serves its page: the whole home network, unless the settings say otherwise.
func PairedAddress(listen string) string { return cmp.Or(listen, ":8080") }

// IsLoopback reports whether only this machine can reach an address.
func IsLoopback(address string) bool {
	resolved, err := net.ResolveTCPAddr("tcp", address)
	return err == nil && resolved.IP.IsLoopback()
}

func listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		err = failed.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot serve the page at %s (%w): stop what is using it, or choose another address with --listen, such as 127.0.0.1:0 for any free port", address, err)
	}
	return listener, nil
}

// ownNames lists this machine's host names, the mDNS name first. The web server also accepts the bare name under a router's
// domain.
func ownNames() []string {
	name, err := os.Hostname()
	if err != nil {
		return []string{"localhost"}
	}
	short, _, _ := strings.Cut(name, ".")
	return []string{short + ".local", short, name}
}

// URLsOf lists the URLs of a page that listens at an address. The name comes first, since an IP address may change.
func URLsOf(address string) (urls []string) {
	host, port, _ := net.SplitHostPort(address)
	hosts := []string{host}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		hosts = ownNames()[:1]
		own, _ := net.InterfaceAddrs()
		for _, address := range own {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				hosts = append(hosts, network.IP.String())
			}
		}
	}
	for _, host := range hosts {
		urls = append(urls, "http://"+net.JoinHostPort(host, port)+"/")
	}
	return urls
}
