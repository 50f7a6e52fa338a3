import { randomUUID } from "node:crypto";
import { Connection } from "./connection";
import { HranaError } from "./errors";
import type { Pipeline, PipelineResult, StreamRequest } from "./protocol";
import { Stream } from "./stream";

type IdleStream = { stream: Stream; expiry: NodeJS.Timeout };

const READ = /^\s*(select|begin deferred|begin transaction readonly|commit|rollback)\b/i;

/**
 * Decides when each pipeline runs. The driver is synchronous, so a pipeline is never interrupted
 * and one connection serves them all. Only a transaction left open between two pipelines keeps
 * that connection: writers then queue, and reads go through a second one.
 */
export class Scheduler {
  readonly #writer: Connection;
  readonly #reader: Connection;
  readonly #idleTimeoutMs: number;
  readonly #idleStreams = new Map<string, IdleStream>();
  readonly #queue: (() => void)[] = [];
  #holder: Stream | undefined;

  constructor(file: string, idleTimeoutMs: number) {
    this.#writer = new Connection(file);
    this.#reader = new Connection(file);
    this.#idleTimeoutMs = idleTimeoutMs;
  }

  async run({ baton, requests }: Pipeline): Promise<PipelineResult> {
    const stream = baton ? this.#resume(baton) : new Stream();
    if (this.#holder && !baton && onlyReads(requests)) {
      const results = stream.run(requests, this.#reader);
      this.#reader.reset();
      return { baton: null, base_url: null, results };
    }

    await this.#acquire(stream);
    const results = stream.run(requests, this.#writer);
    if (stream.isClosed || !this.#writer.inTransaction) this.#release();
    return { baton: stream.isClosed ? null : this.#suspend(stream), base_url: null, results };
  }

  /** Rolls back what is unfinished, and folds the log into the file so that it can be copied. */
  close(): void {
    for (const { expiry } of this.#idleStreams.values()) clearTimeout(expiry);
    this.#reader.close();
    this.#writer.reset();
    this.#writer.executeScript("PRAGMA wal_checkpoint(TRUNCATE)");
    this.#writer.close();
  }

  async #acquire(stream: Stream): Promise<void> {
    this.#holder ??= stream;
    if (this.#holder === stream) return;
    await new Promise<void>((resolve) => {
      this.#queue.push(() => {
        this.#holder = stream;
        resolve();
      });
    });
  }

  #release(): void {
    this.#writer.reset();
    this.#holder = undefined;
    this.#queue.shift()?.();
  }

  #suspend(stream: Stream): string {
    const baton = randomUUID();
    const expiry = setTimeout(() => {
      this.#idleStreams.delete(baton);
      if (this.#holder === stream) this.#release();
    }, this.#idleTimeoutMs);
    this.#idleStreams.set(baton, { stream, expiry });
    return baton;
  }

  #resume(baton: string): Stream {
    const idle = this.#idleStreams.get(baton);
    if (!idle) throw new HranaError("STREAM_EXPIRED", "The stream has expired due to inactivity");
    this.#idleStreams.delete(baton);
    clearTimeout(idle.expiry);
    return idle.stream;
  }
}

function onlyReads(requests: StreamRequest[]): boolean {
  const isSelfContained = requests.at(-1)?.type === "close";
  const isRead = ({ sql }: { sql?: string }): boolean => sql === undefined || READ.test(sql);
  return (
    isSelfContained &&
    requests.every((request) => {
      if (request.type === "execute") return isRead(request.stmt);
      if (request.type === "batch") return request.batch.steps.every(({ stmt }) => isRead(stmt));
      return request.type === "store_sql" ? isRead(request) : request.type !== "sequence";
    })
  );
}
