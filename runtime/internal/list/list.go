package rt

import "unsafe"

// A node puts the struct that contains it on a list, without allocating.
type node struct{ next, prev *node }

// A list is doubly linked and has no sentinel, so its zero value is empty and an empty one may be moved.
type list struct{ first, last *node }

func (l *list) push(item *node) {
	item.prev = l.last
	if l.last == nil {
		l.first = item
	} else {
		l.last.next = item
	}
	l.last = item
}

func (l *list) remove(item *node) {
	if item.prev == nil {
		l.first = item.next
	} else {
		item.prev.next = item.next
	}
	if item.next == nil {
		l.last = item.prev
	} else {
		item.next.prev = item.prev
	}
	*item = node{}
}

// container returns the struct that begins with item, or nil for nil.
func container[T any](item *node) *T { return (*T)(unsafe.Pointer(item)) }
