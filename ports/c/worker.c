// Times the board that it is linked with. docs/ports.md has the protocol.
#include "worker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_INPUTS = 4096 };

static long long nanoseconds(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
}

int main(void) {
  static Board *boards[MOST_INPUTS];
  static int counts[MOST_INPUTS];
  char *line = NULL;
  size_t room = 0;
  while (getline(&line, &room, stdin) > 0) {
    int inputs = 0;
    for (char *word = strtok(line, " \n"); word && inputs < MOST_INPUTS; word = strtok(NULL, " \n")) {
      counts[inputs] = atoi(word);
      boards[inputs++] = load(strchr(word, ':') + 1);
    }
    long long cpu_start = nanoseconds(CLOCK_PROCESS_CPUTIME_ID), start = nanoseconds(CLOCK_MONOTONIC);
    for (int i = 0; i < inputs; i++) work(boards[i], counts[i]);
    long long wall = nanoseconds(CLOCK_MONOTONIC) - start;
    printf("%lld %lld", wall, nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - cpu_start);
    for (int i = 0; i < inputs; i++) {
      putchar(' ');
      print_result(boards[i]);
      free(boards[i]);
    }
    putchar('\n');
    fflush(stdout);
  }
  free(line);
  return 0;
}
