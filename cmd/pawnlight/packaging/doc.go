// Package packaging holds the systemd units, the Debian package's files and the
// scripts that build and deploy it. Its only Go code is their tests.
package packaging
