package rt

// Context is what a poll receives.
type Context struct {
	Recursion
}
