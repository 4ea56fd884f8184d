package std

import "sync"

// A readBuffer has the default size of tokio::io::BufReader, which borrows one only while it has unread bytes.
type readBuffer = [8192]byte

var readBuffers sync.Pool

// BorrowBuffer returns a buffer of zeros.
func BorrowBuffer() []byte {
	if buffer, ok := readBuffers.Get().(*readBuffer); ok {
		return buffer[:]
	}
	return new(readBuffer)[:]
}

// ReturnBuffer takes back the result of BorrowBuffer. It clears the bytes that were used, which the next reader could see.
func ReturnBuffer(buffer []byte, used uint) {
	clear(buffer[:used])
	readBuffers.Put((*readBuffer)(buffer))
}
