//go:build unix && !linux

package driver

import "errors"

func execFromMemory([]byte, []string) error { return errors.ErrUnsupported }
