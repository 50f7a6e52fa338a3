import { type ChildProcess, spawn } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { basename } from "node:path";

/**
 * Ties the workerd that `start` spawns to this process. Miniflare neither exposes it nor notices
 * its death, and after a `kill -9` of ours it would keep the port.
 */
export async function watchWorkerd<T>(start: () => Promise<T>, onCrash: () => void): Promise<T> {
  function onChild(message: unknown): void {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (!basename(child.spawnfile).startsWith("workerd")) return;
      killWithUs(child);
      child.once("exit", (code, signal) => {
        // Ctrl+C reaches the whole process group, and may end workerd before we hear of it.
        if (signal !== "SIGINT" && signal !== "SIGHUP" && code !== 0) onCrash();
      });
    });
  }

  subscribe("child_process", onChild);
  try {
    return await start();
  } finally {
    unsubscribe("child_process", onChild);
  }
}

function killWithUs(child: ChildProcess): void {
  // Windows already ends children with their parent.
  if (process.platform === "win32") return;
  // `read` returns when our end of the pipe closes, which happens however we die.
  const watchdog = spawn("/bin/sh", ["-c", `read _; kill -9 ${child.pid}`], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.once("exit", () => watchdog.kill("SIGKILL"));
}
