// A long for each player, in which shifts look for a four.

final class Connect4Bitboard implements Worker.Board {
  private static final int WIDTH = 7;
  private static final int HEIGHT = 6;
  // Each column has a spare bit, so that no line can wrap into the next.
  private static final int STRIDE = HEIGHT + 1;

  private final long[] discs = new long[2];
  private final int[] heights = new int[WIDTH];
  private int plies;

  Connect4Bitboard(String columns) {
    columns.chars().forEach(column -> drop(column - '0'));
  }

  private void drop(int column) {
    discs[plies++ & 1] ^= 1L << (column * STRIDE + heights[column]++);
  }

  private void lift(int column) {
    discs[--plies & 1] ^= 1L << (column * STRIDE + --heights[column]);
  }

  /** Looks in one direction for a pair of discs, and another pair two steps on. */
  private boolean hasFour(int step) {
    long last = discs[~plies & 1];
    long pairs = last & (last >>> step);
    return (pairs & (pairs >>> (2 * step))) != 0;
  }

  private boolean lastWon() {
    return hasFour(1) || hasFour(STRIDE) || hasFour(STRIDE + 1) || hasFour(STRIDE - 1);
  }

  /** Plays every sequence of up to depth moves, and counts those that end in a four. */
  private int wins(int depth) {
    int count = 0;
    for (int column = 0; column < WIDTH; column++) {
      if (heights[column] < HEIGHT) {
        drop(column);
        if (lastWon()) {
          count++;
        } else if (depth > 1) {
          count += wins(depth - 1);
        }
        lift(column);
      }
    }
    return count;
  }

  @Override
  public Integer work(int depth) {
    return wins(depth);
  }
}
