import { SUBSCRIBER_STATES } from "~/copy/campaigns";
import { csvDownload } from "~/http/csv.server";
import { loaderFor } from "~/http/loader.server";
import { exportSubscribers } from "~/services/newsletter/subscribers.server";

export const loader = loaderFor("admin", async ({ ctx }) => {
  const rows = (await exportSubscribers(ctx, {})).map(
    ({ email, stopCause, subscribedAtMs, source }) => [
      email,
      SUBSCRIBER_STATES[stopCause ?? "active"],
      new Date(subscribedAtMs).toISOString(),
      source,
    ],
  );
  return csvDownload("abonnes", [["Email", "État", "Inscription (UTC)", "Page"], ...rows]);
});
