//go:build !unix

package journal

// Claim cannot lock a directory on this system, so it takes the shelf to be free.
func (s Shelf) Claim() (alone bool, release func()) { return true, func() {} }
