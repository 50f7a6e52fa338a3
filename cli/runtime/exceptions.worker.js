// Runs in workerd, as it is. Without this tail worker, an uncaught exception leaves no trace.

export default {
  /**
   * @param {{ exceptions: { name: string, message: string, stack?: string }[] }[]} events
   * @returns {void}
   */
  tail(events) {
    for (const { name, message, stack = "" } of events.flatMap((event) => event.exceptions)) {
      console.error(`Uncaught ${name}: ${message}\n${stack}`.trim());
    }
  },
};
