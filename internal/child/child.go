// Package child starts processes that do not outlive this one.
package child

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// Command is exec.CommandContext for a process that ends when this one does.
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.WaitDelay = time.Second
	dieWithParent(cmd)
	return cmd
}

// Output runs a command in a folder and returns what it prints. An error
// carries what the command said was wrong.
func Output(ctx context.Context, dir, name string, args ...string) ([]byte, error) {
	return OutputWith(ctx, nil, dir, name, args...)
}

// OutputWith is Output with some more variables, each as KEY=value.
func OutputWith(ctx context.Context, env []string, dir, name string, args ...string) ([]byte, error) {
	cmd := Command(ctx, name, args...)
	var complaint bytes.Buffer
	cmd.Dir, cmd.Stderr = dir, &complaint
	cmd.Env = append(cmd.Environ(), env...)
	output, err := cmd.Output()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w: %s", name, err, strings.TrimSpace(complaint.String()))
	}
	return output, nil
}

// FirstLine returns the start of a command's output, or "" if it fails.
func FirstLine(ctx context.Context, dir, name string, args ...string) string {
	output, err := Output(ctx, dir, name, args...)
	if err != nil {
		return ""
	}
	line, _, _ := strings.Cut(string(output), "\n")
	return strings.TrimSpace(line)
}
