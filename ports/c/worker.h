// What each board gives the worker.
#pragma once

typedef struct Board Board;

// Returns a new board, which the caller frees.
Board *load(const char *position);

// Does the timed work, and keeps its result in the board.
void work(Board *board, int count);

void print_result(const Board *board);
