import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const LOST_THE_RACE = ["ENOTEMPTY", "EEXIST", "ENOENT"];

/**
 * Runs `work` while no other process does. The lock is a folder with one file, named after its
 * owner's process id. A folder that is not empty can be neither removed nor replaced, so
 * taking the lock is atomic, even when several waiters clear a dead owner at once.
 * @param {string} lock
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function withLock(lock, work) {
  const owner = String(process.pid);
  const claim = `${lock}.${owner}`;
  mkdirSync(claim, { recursive: true });
  writeFileSync(join(claim, owner), "");

  for (let attempt = 0; !tryToTake(lock, claim); attempt++) {
    if (attempt === 0) console.log(`Waiting for another build to finish (${lock})`);
    await sleep(200);
  }
  try {
    await work();
  } finally {
    rmSync(join(lock, owner), { force: true });
  }
}

/**
 * @param {string} lock
 * @param {string} claim
 * @returns {boolean}
 */
function tryToTake(lock, claim) {
  try {
    for (const owner of existsSync(lock) ? readdirSync(lock) : []) {
      if (!isAnotherLiveProcess(Number(owner))) rmSync(join(lock, owner), { force: true });
    }
    // Windows does not rename onto a folder, even an empty one.
    if (existsSync(lock)) rmdirSync(lock);
    renameSync(claim, lock);
    return true;
  } catch (error) {
    const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
    if (LOST_THE_RACE.includes(code)) return false;
    throw error;
  }
}

/**
 * A restarted container gives the same id again, so our own id marks a leftover.
 * @param {number} pid
 * @returns {boolean}
 */
function isAnotherLiveProcess(pid) {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "EPERM";
  }
}
