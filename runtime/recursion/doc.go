// Package recursion holds the frames of recursive async calls, which cannot be stored inside one another.
package recursion
