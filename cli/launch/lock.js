import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const LOST_THE_RACE = ["ENOTEMPTY", "EEXIST", "ENOENT"];
/** With the start time, because a restarted container is given the same process id again. */
const THIS_PROCESS = `${process.pid}-${Math.round(performance.timeOrigin)}`;

/**
 * Runs `work` while nobody else does. The lock is a folder with one file, named after its
 * owner's process id. A folder that is not empty can be neither removed nor replaced, so
 * taking the lock is atomic, even when several waiters clear a dead owner at once.
 * @param {string} lock
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function withLock(lock, work) {
  mkdirSync(dirname(lock), { recursive: true });
  const claim = mkdtempSync(`${lock}.`);
  writeFileSync(join(claim, THIS_PROCESS), "");

  for (let attempt = 0; !tryToTake(lock, claim); attempt++) {
    if (attempt === 0) console.log(`Waiting for another build to finish (${lock})`);
    await sleep(200);
  }
  try {
    await work();
  } finally {
    rmSync(join(lock, THIS_PROCESS), { force: true });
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
      if (!isAlive(owner)) rmSync(join(lock, owner), { force: true });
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
 * @param {string} owner
 * @returns {boolean}
 */
function isAlive(owner) {
  const pid = Number.parseInt(owner, 10);
  if (pid === process.pid) return owner === THIS_PROCESS;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "EPERM";
  }
}
