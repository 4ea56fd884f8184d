// Package std holds what the library's `std` needs from Go: formatting, text, numbers, slices, hashing, files and the standard
// streams.
package std
