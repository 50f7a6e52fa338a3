import { loaderFor } from "~/http/loader.server";

/** Identifying the caller has read the settings: that is the check of the database. */
export const loader = loaderFor("anyone", ({ visit }) =>
  visit.isDegraded
    ? Response.json({ status: "database-unavailable" }, { status: 503 })
    : Response.json({ status: "ok" }),
);
