//go:build linux && !portable && !simulated

package tcp

import (
	"encoding/binary"
	"net/netip"
	"syscall"
	"unsafe"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/inet"
)

// A rawAddress is the kernel's form of an address of either family. Package syscall would allocate one for every accept.
type rawAddress syscall.RawSockaddrInet6

func (raw *rawAddress) four() *syscall.RawSockaddrInet4 {
	return (*syscall.RawSockaddrInet4)(unsafe.Pointer(raw))
}

func (raw *rawAddress) port() []byte { return (*[2]byte)(unsafe.Pointer(&raw.Port))[:] }

func encode(address inet.Address) (raw rawAddress) {
	if ip := address.IP(); ip.Is4() {
		raw.Family, raw.four().Addr = syscall.AF_INET, ip.As4()
	} else {
		raw.Family, raw.Addr, raw.Scope_id = syscall.AF_INET6, ip.As16(), address.Scope()
	}
	binary.BigEndian.PutUint16(raw.port(), address.Port())
	return raw
}

func (raw *rawAddress) decode() inet.Address {
	ip := netip.AddrFrom16(raw.Addr)
	if raw.Family == syscall.AF_INET {
		ip = netip.AddrFrom4(raw.four().Addr)
	}
	return inet.From(ip, binary.BigEndian.Uint16(raw.port()), raw.Scope_id)
}

// passTo calls bind or connect, which accept a size that is larger than the family needs.
func (raw *rawAddress) passTo(call uintptr, fd int) error {
	if _, _, errno := syscall.RawSyscall(call, uintptr(fd), uintptr(unsafe.Pointer(raw)), unsafe.Sizeof(*raw)); errno != 0 {
		return errno
	}
	return nil
}

// askAddress calls getsockname or getpeername.
func askAddress(call uintptr, fd int) (inet.Address, rt.OSError) {
	var raw rawAddress
	size := uint32(unsafe.Sizeof(raw))
	if _, _, errno := syscall.RawSyscall(call, uintptr(fd), uintptr(unsafe.Pointer(&raw)), uintptr(unsafe.Pointer(&size))); errno != 0 {
		return inet.Address{}, rt.OSError{Err: errno}
	}
	return raw.decode(), rt.OSError{}
}
