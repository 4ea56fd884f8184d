package std

import "syscall"

// systemGrants commits memory as Go would, and gives it back untouched.
func systemGrants(bytes uint) bool {
	const commitAndReserve, release = 0x3000, 0x8000
	kernel := syscall.NewLazyDLL("kernel32.dll")
	address, _, _ := kernel.NewProc("VirtualAlloc").Call(0, uintptr(bytes), commitAndReserve, syscall.PAGE_READWRITE)
	if address != 0 {
		_, _, _ = kernel.NewProc("VirtualFree").Call(address, 0, release)
	}
	return address != 0
}
