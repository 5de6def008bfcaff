// A word for each side, in which shifts follow the runs of discs.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "worker.h"

enum { D4 = 27 };

struct Board {
  uint64_t ours, theirs;
  int result;
};

#define NOT_A UINT64_C(0xfefefefefefefefe)
#define NOT_H UINT64_C(0x7f7f7f7f7f7f7f7f)

// Each direction has a shift, and the squares that it can lead to.
static const int steps[8] = {1, 7, 8, 9, -1, -7, -8, -9};
static const uint64_t onto[8] = {NOT_A, NOT_H, UINT64_MAX, NOT_A, NOT_H, NOT_A, UINT64_MAX, NOT_H};

static uint64_t step(uint64_t set, int d) { return (steps[d] > 0 ? set << steps[d] : set >> -steps[d]) & onto[d]; }

// Returns their discs between a square and the next of ours, one way.
static uint64_t outflanked(const Board *b, uint64_t from, int d) {
  uint64_t run = 0, at = step(from, d);
  for (; at & b->theirs; at = step(at, d)) run |= at;
  return at & b->ours ? run : 0;
}

// Follows the runs of their discs from all of ours. An empty square just past one is a move.
static uint64_t moves(const Board *b) {
  uint64_t found = 0;
  for (int d = 0; d < 8; d++) {
    uint64_t run = step(b->ours, d) & b->theirs;
    for (int i = 0; i < 5; i++) run |= step(run, d) & b->theirs;  // a run has at most six discs
    found |= step(run, d);
  }
  return found & ~(b->ours | b->theirs);
}

static Board after(const Board *b, uint64_t move) {
  uint64_t turned = 0;
  for (int d = 0; d < 8; d++) turned |= outflanked(b, move, d);
  return (Board){.ours = b->theirs ^ turned, .theirs = b->ours | turned | move};
}

// Plays every sequence of depth moves, and counts those whose last mover then holds d4.
static int holding_d4(const Board *b, int depth) {
  int count = 0;
  for (uint64_t left = moves(b); left; left &= left - 1) {
    Board next = after(b, left & -left);  // the lowest bit
    count += depth > 1 ? holding_d4(&next, depth - 1) : (int)(next.theirs >> D4 & 1);
  }
  return count;
}

Board *load(const char *position) {
  Board *b = calloc(1, sizeof *b);
  for (int square = 0; square < 64; square++) {
    b->ours |= (uint64_t)(position[square] == 'X') << square;
    b->theirs |= (uint64_t)(position[square] == 'O') << square;
  }
  return b;
}

void work(Board *board, int count) { board->result = holding_d4(board, count); }

void print_result(const Board *board) { printf("%d", board->result); }
