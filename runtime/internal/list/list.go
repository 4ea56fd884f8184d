// Package list is an intrusive linked list: the links are stored in the items.
package list

import "unsafe"

// A Node puts the struct that contains it on a list, without allocating.
type Node struct{ Next, prev *Node }

// A List is doubly linked and has no sentinel, so its zero value is empty and an empty one may be moved.
type List struct{ First, Last *Node }

// Push adds an item at the end.
func (l *List) Push(item *Node) {
	item.prev = l.Last
	if l.Last == nil {
		l.First = item
	} else {
		l.Last.Next = item
	}
	l.Last = item
}

// Remove takes an item off the list.
func (l *List) Remove(item *Node) {
	if item.prev == nil {
		l.First = item.Next
	} else {
		item.prev.Next = item.Next
	}
	if item.Next == nil {
		l.Last = item.prev
	} else {
		item.Next.prev = item.prev
	}
	*item = Node{}
}

// Container returns the struct that begins with item, or nil for nil.
func Container[T any](item *Node) *T { return (*T)(unsafe.Pointer(item)) }
