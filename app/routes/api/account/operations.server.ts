import * as z from "zod";
import type { Quota } from "~/domain/api-quota";
import { toIsoTime } from "~/domain/iso-time";
import { ENTITLEMENT_SOURCES, PLAN_IDS } from "~/domain/plans";
import { readRights } from "~/services/api-keys/read-rights.server";
import { unwatchAsset, watchAsset } from "~/services/watchlist/change.server";
import { listWatchlist } from "~/services/watchlist/list.server";
import { defineOperation } from "../operation.server";
import { time } from "../time-field";

const ceiling = z.number().nullable().describe("Null is no limit.");
const quota = z.object({
  limit: ceiling,
  used: z.number().describe("This call included."),
  resets: time,
});

const account = z.object({
  plan: z
    .object({
      id: z.enum(PLAN_IDS),
      source: z.enum(ENTITLEMENT_SOURCES),
      until: time.describe("Unless it is renewed."),
    })
    .nullable()
    .describe("An admin needs none."),
  features: z.array(z.string()),
  limits: z.record(z.string(), ceiling),
  quota: z.object({ minute: quota, day: quota }).nullable(),
});

const watched = z.object({
  asset: z.string(),
  added: time,
  coveredByPlan: z.boolean().describe("When false, its markets' series and alerts are refused."),
});

const assetReply = z.object({ data: z.object({ asset: z.string() }) });

export const ACCOUNT_OPERATIONS = {
  read: defineOperation({
    id: "readAccount",
    path: "/account",
    summary: "Your plan, its limits, and what is used of your quota",
    service: readRights,
    reply: z.object({ data: account }),
    present: ({ entitlement: held, features, limits, quotas }) => ({
      data: {
        plan: held && { id: held.plan, source: held.source, until: toIsoTime(held.endsAtMs) },
        features,
        limits,
        quota: quotas && { minute: presentQuota(quotas.minute), day: presentQuota(quotas.day) },
      },
    }),
  }),
  watchlist: defineOperation({
    id: "listWatchlist",
    path: "/watchlist",
    summary: "The assets that you watch, oldest first",
    service: listWatchlist,
    reply: z.object({ data: z.array(watched) }),
    present: (rows) => ({
      data: rows.map(({ asset, addedAtMs, isOpen }) => ({
        asset,
        added: toIsoTime(addedAtMs),
        coveredByPlan: isOpen,
      })),
    }),
  }),
  watch: defineOperation({
    id: "watchAsset",
    method: "POST",
    path: "/watchlist",
    summary: "Watch an asset. Doing it twice changes nothing",
    service: watchAsset,
    reply: assetReply,
    present: (data) => ({ data }),
  }),
  unwatch: defineOperation({
    id: "unwatchAsset",
    method: "DELETE",
    path: "/watchlist/{asset}",
    summary: "Stop watching an asset. Doing it twice changes nothing",
    service: unwatchAsset,
    reply: assetReply,
    present: (data) => ({ data }),
  }),
};

function presentQuota({ allowed, used, resetsAtMs }: Quota): z.output<typeof quota> {
  return { limit: allowed, used, resets: toIsoTime(resetsAtMs) };
}
