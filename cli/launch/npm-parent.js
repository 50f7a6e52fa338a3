/**
 * npm hands a signal to the shell that runs the script, and some shells (Debian's) die without
 * passing it on. Losing that parent is then the only sign that we were told to stop.
 * @returns {void}
 */
export function stopWithNpm() {
  if (!process.env.npm_lifecycle_script?.includes("vigie")) return;
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, 100).unref();
}
