import { handleFetch } from "./fetch";
import { handleQueue } from "./queue";
import { handleScheduled } from "./scheduled";

export { Ticker } from "./ticker";

export default { fetch: handleFetch, queue: handleQueue, scheduled: handleScheduled };
