// Package cli holds what every command shares: its streams and its exit status.
package cli

import (
	"context"
	"errors"
	"io"
)

// Env is what a command's Run method receives. Context ends on SIGINT or SIGTERM.
type Env struct {
	Context        context.Context
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Version        string
}

// Status is a process's exit status.
type Status int

// The statuses other than success. The service is not restarted after BadSetting.
const (
	Failure    Status = 1
	BadUsage   Status = 2
	BadSetting Status = 78
)

type statusError struct {
	error
	status Status
}

func (e statusError) Unwrap() error { return e.error }

// WithStatus marks err as one that ends the program with status.
func WithStatus(status Status, err error) error {
	if err == nil {
		return nil
	}
	return statusError{err, status}
}

// StatusOf is the status that err asks for, or Failure.
func StatusOf(err error) Status {
	if marked, ok := errors.AsType[statusError](err); ok {
		return marked.status
	}
	return Failure
}
