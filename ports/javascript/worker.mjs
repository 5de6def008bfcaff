// Times the board in the module that its argument names. docs/ports.md has the protocol.
import process from "node:process";
import { createInterface } from "node:readline";

/** @type {{ Board: new (position: string) => { work(count: number): unknown } }} */
const { Board } = await import(`./${process.argv[2]}.mjs`);

createInterface({ input: process.stdin }).on("line", (line) => {
  const inputs = line.split(" ").map((word) => word.split(":"));
  const jobs = inputs.map(([count, position]) => ({ board: new Board(position), count: Number(count) }));
  const cpuStart = process.cpuUsage();
  const start = process.hrtime.bigint();
  const results = jobs.map(({ board, count }) => board.work(count));
  const wall = process.hrtime.bigint() - start;
  const { user, system } = process.cpuUsage(cpuStart);
  process.stdout.write(`${wall} ${1000 * (user + system)} ${results.join(" ")}\n`);
});
