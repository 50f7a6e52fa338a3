import { LIMITS, PLANS } from "~/domain/plans";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { hasFeature, limitOf } from "../policy.server";
import { quotasOfCaller } from "./usage.server";

/** What the caller may do. All of it came with the key: nothing more is read. */
export const readRights = defineService({
  policy: { role: "member", plan: "any", scope: "read" },
  input: noInput,
  run: async ({ actor }) => ({
    entitlement: actor.entitlement,
    features: PLANS.enterprise.features.filter((feature) => hasFeature(actor, feature)),
    limits: Object.fromEntries(LIMITS.map((limit) => [limit, limitOf(actor, limit)])),
    quotas: quotasOfCaller(actor),
  }),
});
