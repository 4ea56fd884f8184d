package rt

import "sync"

// A readBuffer has the default size of tokio::io::BufReader, which borrows one only while it has unread bytes.
type readBuffer = [8192]byte

var readBuffers sync.Pool

// BorrowBuffer returns a buffer, which may hold old bytes.
func BorrowBuffer() []byte {
	if buffer, ok := readBuffers.Get().(*readBuffer); ok {
		return buffer[:]
	}
	return new(readBuffer)[:]
}

// ReturnBuffer takes back the result of BorrowBuffer.
func ReturnBuffer(buffer []byte) { readBuffers.Put((*readBuffer)(buffer)) }
