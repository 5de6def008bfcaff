package stats

import (
	"math"

	moremath "github.com/aclements/go-moremath/stats"
)

// cdf gives the chance that a rank statistic is at most k when nothing differs.
type cdf func(k int64) float64

// criticalRank returns the largest k, below count, whose tail holds no more
// than the interval may leave out on one side.
func criticalRank(tail cdf, count int64) int64 {
	low, high := int64(0), count/2
	for low < high {
		if middle := (low + high + 1) / 2; tail(middle) <= (1-Confidence)/2 {
			low = middle
		} else {
			high = middle - 1
		}
	}
	return low
}

func signedRankCDF(n int) cdf {
	total := n * (n + 1) / 2
	if n > 100 {
		return normalCDF(float64(total)/2, float64(total)*float64(2*n+1)/12)
	}
	// Each rank joins the sum or not, with even odds.
	chance := make([]float64, total+1)
	chance[0] = math.Ldexp(1, -n)
	for rank := 1; rank <= n; rank++ {
		for sum := total; sum >= rank; sum-- {
			chance[sum] += chance[sum-rank]
		}
	}
	for sum := 1; sum <= total; sum++ {
		chance[sum] += chance[sum-1]
	}
	return func(k int64) float64 { return chance[k] }
}

func rankSumCDF(n, m int) cdf {
	if max(n, m) > 25 {
		pairs := float64(n) * float64(m)
		return normalCDF(pairs/2, pairs*float64(n+m+1)/12)
	}
	return func(k int64) float64 { return moremath.UDist{N1: n, N2: m}.CDF(float64(k)) }
}

func normalCDF(mean, variance float64) cdf {
	normal := moremath.NormalDist{Mu: mean, Sigma: math.Sqrt(variance)}
	return func(k int64) float64 { return normal.CDF(float64(k) + 0.5) }
}
