// A word for each player, in which shifts look for a four.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "worker.h"

// Each column has a spare bit, so that no line can wrap into the next.
enum { WIDTH = 7, HEIGHT = 6, STRIDE = HEIGHT + 1 };

struct Board {
  uint64_t discs[2];
  int heights[WIDTH];
  int plies;
  int result;
};

static void drop(Board *b, int column) {
  b->discs[b->plies++ & 1] ^= UINT64_C(1) << (column * STRIDE + b->heights[column]++);
}

static void lift(Board *b, int column) {
  b->discs[--b->plies & 1] ^= UINT64_C(1) << (column * STRIDE + --b->heights[column]);
}

// Looks in one direction for a pair of discs, and another pair two steps on.
static bool has_four(uint64_t discs, int step) {
  uint64_t pairs = discs & (discs >> step);
  return pairs & (pairs >> (2 * step));
}

static bool last_won(const Board *b) {
  uint64_t discs = b->discs[~b->plies & 1];
  return has_four(discs, 1) || has_four(discs, STRIDE) || has_four(discs, STRIDE + 1) || has_four(discs, STRIDE - 1);
}

// Plays every sequence of up to depth moves, and counts those that end in a four.
static int wins(Board *b, int depth) {
  int count = 0;
  for (int column = 0; column < WIDTH; column++) {
    if (b->heights[column] < HEIGHT) {
      drop(b, column);
      if (last_won(b)) {
        count++;
      } else if (depth > 1) {
        count += wins(b, depth - 1);
      }
      lift(b, column);
    }
  }
  return count;
}

Board *load(const char *position) {
  Board *b = calloc(1, sizeof *b);
  for (; *position; position++) drop(b, *position - '0');
  return b;
}

void work(Board *board, int count) { board->result = wins(board, count); }

void print_result(const Board *board) { printf("%d", board->result); }
