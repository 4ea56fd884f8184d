package rt

import "sync/atomic"

// CountAdd changes a reference count of an Arc and returns the new count.
func CountAdd(count *int32, delta int32) int32 {
	if Threaded {
		return atomic.AddInt32(count, delta)
	}
	*count += delta
	return *count
}

// CountLoad reads a reference count.
func CountLoad(count *int32) int32 {
	if Threaded {
		return atomic.LoadInt32(count)
	}
	return *count
}

// CountReplace sets a reference count if it is still old, and reports whether it was.
func CountReplace(count *int32, old, updated int32) bool {
	if Threaded {
		return atomic.CompareAndSwapInt32(count, old, updated)
	}
	if *count != old {
		return false
	}
	*count = updated
	return true
}
