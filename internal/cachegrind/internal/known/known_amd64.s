//go:build !race

#include "textflag.h"

// A turn has two branches, a load, and six instructions; or seven, with the store.
TEXT ·Mark(SB), NOSPLIT, $0-24
	MOVQ bytes_base+0(FP), SI
	MOVQ bytes_len+8(FP), CX

turn:
	MOVBLZX (SI), AX
	TESTL   AX, AX
	JEQ     next
	MOVB    $1, (SI)

next:
	INCQ SI
	DECQ CX
	JNE  turn
	RET
