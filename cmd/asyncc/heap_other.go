//go:build !linux

package main

func preferHugePages(int) {}

func fitAddressCap() bool { return false }
