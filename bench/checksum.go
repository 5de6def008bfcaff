package bench

type integer interface {
	~int | ~int8 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// mix folds a value into a checksum that depends on order. The programs in
// other languages repeat it.
func mix(sum, value uint64) uint64 {
	sum = ((sum ^ value) + 1) * 0x9e3779b97f4a7c15
	return sum ^ sum>>32
}

func number[T integer](value *T) uint64 { return uint64(*value) }

func flags(values []bool) (sum uint64) {
	for i, set := range values {
		if set {
			sum = mix(sum, uint64(i))
		}
	}
	return sum
}

func truth(value *bool) uint64 {
	if *value {
		return 1
	}
	return 0
}

func numbers[T integer](values []T) (sum uint64) {
	for _, value := range values {
		sum = mix(sum, uint64(value))
	}
	return sum
}
