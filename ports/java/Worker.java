// Times the board whose class its argument names. docs/ports.md has the protocol.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;

final class Worker {
  /** A board is constructed from its position's text. */
  interface Board {
    /** Does the timed work, and returns something whose text is its result. */
    Object work(int count);
  }

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    var constructor = Class.forName(args[0]).getDeclaredConstructor(String.class);
    var threads = ManagementFactory.getThreadMXBean();
    var lines = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = lines.readLine()) != null; ) {
      String[] inputs = line.split(" ");
      var boards = new Board[inputs.length];
      var counts = new int[inputs.length];
      for (int i = 0; i < inputs.length; i++) {
        String[] parts = inputs[i].split(":");
        counts[i] = Integer.parseInt(parts[0]);
        boards[i] = (Board) constructor.newInstance(parts[1]);
      }
      var results = new Object[inputs.length];
      long cpuStart = threads.getCurrentThreadCpuTime();
      long wall = time(boards, counts, results);
      long cpu = threads.getCurrentThreadCpuTime() - cpuStart;
      var reply = new StringBuilder().append(wall).append(' ').append(cpu);
      for (Object result : results) {
        reply.append(' ').append(result);
      }
      System.out.println(reply);
    }
  }

  private static long time(Board[] boards, int[] counts, Object[] results) {
    long start = System.nanoTime();
    for (int i = 0; i < boards.length; i++) {
      results[i] = boards[i].work(counts[i]);
    }
    return System.nanoTime() - start;
  }
}
