package measure

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"runtime"
	"strings"
)

func cpuName(ctx context.Context) string {
	name := os.Getenv("PROCESSOR_IDENTIFIER") // Windows
	switch runtime.GOOS {
	case "darwin":
		name = firstLine(ctx, "", "sysctl", "-n", "machdep.cpu.brand_string")
	case "linux":
		info, _ := os.ReadFile("/proc/cpuinfo") // without it the name stays unknown
		name = cpuFromInfo(string(info))
	}
	return cmp.Or(name, "unknown "+runtime.GOARCH+" CPU")
}

func cpuFromInfo(info string) string {
	fields := map[string]string{}
	for line := range strings.Lines(info) {
		key, value, _ := strings.Cut(line, ":")
		fields[strings.TrimSpace(key)] = strings.TrimSpace(value)
	}
	if fields["model name"] == "" && fields["CPU part"] != "" { // Arm gives numbers alone
		return fmt.Sprintf("Arm implementer %s part %s", fields["CPU implementer"], fields["CPU part"])
	}
	return fields["model name"]
}

func hostID() string {
	name, _ := os.Hostname() // the CPU and core count still tell machines apart
	return fmt.Sprintf("%.6x", sha256.Sum256([]byte(name)))
}

func loadAverage() *float64 {
	var load float64
	text, err := os.ReadFile("/proc/loadavg")
	if _, scanErr := fmt.Sscan(string(text), &load); err != nil || scanErr != nil {
		return nil
	}
	return &load
}
