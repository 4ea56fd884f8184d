//go:build !linux

package main

func preferHugePages(int) {}

func hasDataCap() bool { return false }

func fitAddressCap() bool { return false }
