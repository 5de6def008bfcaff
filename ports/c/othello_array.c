// A grid of bytes, which walks the eight directions from each empty square.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "worker.h"

enum { D4 = 27 };

// Rows are nine cells long, and empty guards end every walk. The two sides are 1 and -1.
struct Board {
  int8_t cells[91];
  int8_t mover;
  int result;
};

static const int steps[8] = {1, 8, 9, 10, -1, -8, -9, -10};

static int cell_of(int square) { return 10 + square + square / 8; }

// Counts their discs between a cell and the next of ours, one way.
static int outflanked(const Board *b, int from, int step) {
  int n = 0, at = from + step;
  for (; b->cells[at] == -b->mover; at += step) n++;
  return n > 0 && b->cells[at] == b->mover ? n : 0;
}

static bool is_move(const Board *b, int cell) {
  if (b->cells[cell] != 0) return false;
  for (int d = 0; d < 8; d++) {
    if (outflanked(b, cell, steps[d]) > 0) return true;
  }
  return false;
}

static void play(Board *b, int cell) {
  for (int d = 0; d < 8; d++) {
    for (int n = outflanked(b, cell, steps[d]); n > 0; n--) b->cells[cell + n * steps[d]] = b->mover;
  }
  b->cells[cell] = b->mover;
  b->mover = -b->mover;
}

// Plays every sequence of depth moves, and counts those whose last mover then holds d4.
static int holding_d4(const Board *b, int depth) {
  int count = 0;
  for (int square = 0; square < 64; square++) {
    if (is_move(b, cell_of(square))) {
      Board next = *b;
      play(&next, cell_of(square));
      count += depth > 1 ? holding_d4(&next, depth - 1) : next.cells[cell_of(D4)] == b->mover;
    }
  }
  return count;
}

Board *load(const char *position) {
  Board *b = calloc(1, sizeof *b);
  b->mover = 1;
  for (int square = 0; square < 64; square++) {
    b->cells[cell_of(square)] = (position[square] == 'X') - (position[square] == 'O');
  }
  return b;
}

void work(Board *board, int count) { board->result = holding_d4(board, count); }

void print_result(const Board *board) { printf("%d", board->result); }
