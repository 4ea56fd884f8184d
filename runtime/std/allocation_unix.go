//go:build unix

package std

import "syscall"

// systemGrants maps memory as Go would, and gives it back untouched.
func systemGrants(bytes uint) bool {
	memory, err := syscall.Mmap(-1, 0, int(bytes), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	return err == nil && syscall.Munmap(memory) == nil
}
