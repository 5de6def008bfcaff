// A word for each row, which counts the neighbours of 64 cells at once.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "worker.h"

enum { SIZE = 64 };

// The edges join, so a halo above and below the grid holds a copy of the far side.
struct Board {
  uint64_t rows[SIZE + 2];
};

static void fill_halo(Board *b) {
  b->rows[0] = b->rows[SIZE];
  b->rows[SIZE + 1] = b->rows[1];
}

static uint64_t west(uint64_t row) { return row << 1 | row >> 63; }
static uint64_t east(uint64_t row) { return row >> 1 | row << 63; }

// Each word has one binary digit of 64 counts. Eight overflows to 0, which also dies.
typedef struct {
  uint64_t ones, twos, fours;
} Count;

static void add(Count *n, uint64_t cells) {
  uint64_t carry = n->ones & cells;
  n->fours ^= n->twos & carry;
  n->twos ^= carry;
  n->ones ^= cells;
}

static void step(Board *b) {
  static Board next;
  fill_halo(b);
  for (int y = 1; y <= SIZE; y++) {
    uint64_t above = b->rows[y - 1], row = b->rows[y], below = b->rows[y + 1];
    Count n = {0};
    add(&n, west(above)), add(&n, above), add(&n, east(above));
    add(&n, west(row)), add(&n, east(row));
    add(&n, west(below)), add(&n, below), add(&n, east(below));
    next.rows[y] = n.twos & ~n.fours & (n.ones | row);
  }
  *b = next;
}

Board *load(const char *position) {
  Board *b = calloc(1, sizeof *b);
  for (int i = 0; i < SIZE * SIZE; i++) b->rows[1 + i / SIZE] |= (uint64_t)(position[i] - '0') << i % SIZE;
  return b;
}

void work(Board *board, int count) {
  while (count--) step(board);
}

void print_result(const Board *board) {
  for (int i = 0; i < SIZE * SIZE; i++) putchar('0' + (board->rows[1 + i / SIZE] >> i % SIZE & 1));
}
