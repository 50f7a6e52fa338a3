import { SECOND_MS } from "~/domain/durations";
import { joinMoves, moveOf, type PriceMove, type Tick, type TickSource } from "~/domain/ticks/tick";
import { enqueue, type JobQueue } from "../queue.server";

const REPORT_GAP_MS = 15 * SECOND_MS;
/** At under 200 bytes a move, a job stays below the 128 KB of a queue message. */
const MAX_MOVES = 600;

/** Gathers ticks into `ticks` jobs, in which even a wick between two jobs is seen. */
export class MoveReports {
  private readonly moves = new Map<string, PriceMove>();
  private sentAtMs = 0;

  constructor(private readonly queue: JobQueue) {}

  add(ticks: Tick[]): void {
    for (const tick of ticks) {
      this.moves.set(tick.symbol, joinMoves(this.moves.get(tick.symbol), moveOf(tick)));
    }
  }

  /** Moves that the queue refuses go with the next job. */
  async sendIfDue(source: TickSource): Promise<void> {
    if (this.moves.size === 0 || Date.now() - this.sentAtMs < REPORT_GAP_MS) return;
    const moves = [...this.moves.values()].slice(0, MAX_MOVES);
    for (const { symbol } of moves) this.moves.delete(symbol);
    this.sentAtMs = Date.now();
    try {
      await enqueue(this.queue, [{ kind: "ticks", source, moves }]);
    } catch (error) {
      for (const move of moves) {
        const since = this.moves.get(move.symbol);
        this.moves.set(move.symbol, since ? joinMoves(move, since) : move);
      }
      throw error;
    }
  }
}
