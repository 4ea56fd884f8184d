package host

//go:generate asyncc gen twin/twin.aw
