# Keeps each workload's samples from one state of the core, under a "core:" line, as a
# report does: the quiet ones if every implementation has six, else those that are most.
# A run's results give the state as a key, and go test's as the metric "quiet".
# Of a run's builds it keeps Go's default one.
BEGIN { key = "unknown"; build = "default"; split("quiet shared unknown", states) }
{ sub(/\r$/, "") }
$1 == "core:" { key = $2 }
$1 == "build:" { build = $2 }
$1 == "port:" { port = $2 }
build == "default" && port == "" && $1 ~ /^Benchmark.*\/op=.*\/impl=/ && $4 == "ns/op" {
	state = key
	for (i = 6; i <= NF; i += 2) if ($i == "quiet") state = $(i - 1) == 1 ? "quiet" : "shared"
	workload = $1
	sub(/\/impl=.*/, "", workload)
	if ($1 !~ /\/impl=(array|bitboard)/) workload = workload " in other languages"
	if (!(workload in isKnown)) { isKnown[workload]; workloads[++total] = workload }
	workloadOf[$1] = workload
	counts[$1, state]++
	lines[workload, state] = lines[workload, state] $0 "\n"
}
END {
	for (s = 1; s <= 3; s++) {
		for (w = 1; w <= total; w++) fewest[workloads[w]] = 6
		for (name in workloadOf) if (counts[name, states[s]] < fewest[workloadOf[name]]) fewest[workloadOf[name]] = counts[name, states[s]] + 0
		for (workload in fewest) if (fewest[workload] > most[workload] + 0) { most[workload] = fewest[workload]; chosen[workload] = states[s] }
	}
	for (w = 1; w <= total; w++) if (!(workloads[w] in chosen)) print workloads[w] " is left out: no state of the core has all its implementations" >"/dev/stderr"
	for (s = 1; s <= 3; s++) for (w = 1; w <= total; w++) if (workloads[w] in chosen && chosen[workloads[w]] == states[s]) printf "core: %s\n%s", states[s], lines[workloads[w], states[s]]
}
