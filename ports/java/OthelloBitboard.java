// A long for each side, in which shifts follow the runs of discs.

final class OthelloBitboard implements Worker.Board {
  private static final int D4 = 27;
  private static final long NOT_A = 0xfefefefefefefefeL;
  private static final long NOT_H = 0x7f7f7f7f7f7f7f7fL;
  // Each direction has a shift, and the squares that it can lead to.
  private static final int[] STEPS = {1, 7, 8, 9, -1, -7, -8, -9};
  private static final long[] ONTO = {NOT_A, NOT_H, -1L, NOT_A, NOT_H, NOT_A, -1L, NOT_H};

  private long first;
  private long second;

  OthelloBitboard(String squares) {
    for (int square = 0; square < 64; square++) {
      first |= (squares.charAt(square) == 'X' ? 1L : 0L) << square;
      second |= (squares.charAt(square) == 'O' ? 1L : 0L) << square;
    }
  }

  private static long step(long set, int d) {
    return (STEPS[d] > 0 ? set << STEPS[d] : set >>> -STEPS[d]) & ONTO[d];
  }

  /** Follows the runs of their discs from all of ours. An empty square just past one is a move. */
  private static long moves(long ours, long theirs) {
    long found = 0;
    for (int d = 0; d < 8; d++) {
      long run = step(ours, d) & theirs;
      for (int i = 0; i < 5; i++) { // a run has at most six discs
        run |= step(run, d) & theirs;
      }
      found |= step(run, d);
    }
    return found & ~(ours | theirs);
  }

  private static long flips(long ours, long theirs, long move) {
    long turned = 0;
    for (int d = 0; d < 8; d++) {
      long run = 0;
      long at = step(move, d);
      for (; (at & theirs) != 0; at = step(at, d)) {
        run |= at;
      }
      turned |= (at & ours) != 0 ? run : 0;
    }
    return turned;
  }

  /** Plays every sequence of depth moves, and counts those whose last mover then holds d4. */
  private static int holdingD4(long ours, long theirs, int depth) {
    int count = 0;
    for (long left = moves(ours, theirs); left != 0; left &= left - 1) {
      long move = Long.lowestOneBit(left);
      long turned = flips(ours, theirs, move);
      long after = ours | turned | move;
      if (depth > 1) {
        count += holdingD4(theirs ^ turned, after, depth - 1);
      } else {
        count += (int) (after >>> D4 & 1);
      }
    }
    return count;
  }

  @Override
  public Integer work(int depth) {
    return holdingD4(first, second, depth);
  }
}
