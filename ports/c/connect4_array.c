// A grid of bytes, in which a win is sought outward from the last disc.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "worker.h"

// Empty cells surround the grid, so that a walk along a line needs no test for the edge.
enum { WIDTH = 7, HEIGHT = 6, STRIDE = HEIGHT + 1, MARGIN = STRIDE + 1 };

struct Board {
  uint8_t cells[WIDTH * STRIDE + 2 * MARGIN];
  int heights[WIDTH];
  int plies, last;
  int result;
};

static void drop(Board *b, int column) {
  b->last = MARGIN + column * STRIDE + b->heights[column]++;
  b->cells[b->last] = 1 + (b->plies++ & 1);
}

static void lift(Board *b, int column) {
  b->plies--;
  b->cells[MARGIN + column * STRIDE + --b->heights[column]] = 0;
}

// Counts the like discs that follow the last one in a direction.
static int run(const Board *b, int step) {
  int n = 0;
  for (int at = b->last + step; b->cells[at] == b->cells[b->last]; at += step) n++;
  return n;
}

static bool has_four(const Board *b, int step) { return run(b, step) + run(b, -step) >= 3; }

static bool last_won(const Board *b) {
  return run(b, -1) >= 3 || has_four(b, STRIDE) || has_four(b, STRIDE + 1) || has_four(b, STRIDE - 1);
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
