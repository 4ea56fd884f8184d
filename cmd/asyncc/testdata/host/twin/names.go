package twin

// The generated code imports packages of these names.
var time, context, rt int
