import { logLine } from "~/platform/log.server";

const MINUTE_MS = 60_000;

/** Fires now, then as each minute begins. Returns the function that stops it. */
export function startCron(fire: (scheduledTimeMs: number) => Promise<void>): () => void {
  let timer: NodeJS.Timeout | undefined;

  function tick(scheduledTimeMs: number): void {
    // A timer may ring a little early, or very late after the machine has slept.
    const nowMs = Math.max(Date.now(), scheduledTimeMs);
    const nextMs = nowMs - (nowMs % MINUTE_MS) + MINUTE_MS;
    timer = setTimeout(tick, nextMs - Date.now(), nextMs);
    fire(nowMs).catch((error: Error) => {
      if (timer) console.error(logLine("error", "Cron failed", null, error.message));
    });
  }

  tick(Date.now());
  return () => {
    clearTimeout(timer);
    timer = undefined;
  };
}
