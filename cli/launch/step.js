/**
 * Announces a step, runs it, and completes the line with its duration.
 * @template T
 * @param {string} label
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function step(label, work) {
  const startMs = performance.now();
  process.stdout.write(`${label}...`);
  try {
    const result = await work();
    process.stdout.write(` ${((performance.now() - startMs) / 1000).toFixed(1)} s`);
    return result;
  } finally {
    process.stdout.write("\n");
  }
}
