// A byte for each cell, which adds up its eight neighbours.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "worker.h"

enum { SIZE = 64 };

// The edges join, so a halo around the grid holds a copy of the far side.
struct Board {
  uint8_t cells[SIZE + 2][SIZE + 2];
};

static void fill_halo(Board *b) {
  for (int y = 1; y <= SIZE; y++) {
    b->cells[y][0] = b->cells[y][SIZE];
    b->cells[y][SIZE + 1] = b->cells[y][1];
  }
  memcpy(b->cells[0], b->cells[SIZE], SIZE + 2);
  memcpy(b->cells[SIZE + 1], b->cells[1], SIZE + 2);
}

static void step(Board *b) {
  static Board next;
  fill_halo(b);
  for (int y = 1; y <= SIZE; y++) {
    const uint8_t *above = b->cells[y - 1], *row = b->cells[y], *below = b->cells[y + 1];
    for (int x = 1; x <= SIZE; x++) {
      uint8_t neighbours = above[x - 1] + above[x] + above[x + 1] +  //
                           row[x - 1] + row[x + 1] +                 //
                           below[x - 1] + below[x] + below[x + 1];
      next.cells[y][x] = (neighbours == 3) | ((neighbours == 2) & row[x]);
    }
  }
  *b = next;
}

Board *load(const char *position) {
  Board *b = calloc(1, sizeof *b);
  for (int i = 0; i < SIZE * SIZE; i++) b->cells[1 + i / SIZE][1 + i % SIZE] = position[i] - '0';
  return b;
}

void work(Board *board, int count) {
  while (count--) step(board);
}

void print_result(const Board *board) {
  for (int i = 0; i < SIZE * SIZE; i++) putchar('0' + board->cells[1 + i / SIZE][1 + i % SIZE]);
}
