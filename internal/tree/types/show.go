package types

// Show is what `#[show(..)]` declares about one of the library's structs: how a recording displays its values.
type Show struct {
	Style ShowStyle
	Field string // the one that the style applies to, as in `#[show(wrapper = "value")]`
}

// A ShowStyle is a way to display a struct.
type ShowStyle uint8

// The styles. The attribute writes each in lower case, without the prefix.
const (
	ShowName     ShowStyle = iota // the type's name alone, for a struct without the attribute
	ShowFields                    // every field, as for a struct of the user's: `Reverse(3)`
	ShowContents                  // one field, in place of the struct: an `Rc<u8>` is `3`
	ShowWrapper                   // one field, inside the type's name: `Mutex(3)`
	ShowMap                       // one field, which is a slice or a tree of pairs: `{1: 2}`
	ShowAtomic                    // a value of the type's first argument, read from the start of the struct
	ShowTree                      // the entries of the library's B-tree
	ShowDeque                     // the elements of the library's ring buffer
)

// ShowStyles has the styles by the names that the attribute gives them.
var ShowStyles = map[string]ShowStyle{
	"fields": ShowFields, "contents": ShowContents, "wrapper": ShowWrapper, "map": ShowMap,
	"atomic": ShowAtomic, "tree": ShowTree, "deque": ShowDeque,
}
