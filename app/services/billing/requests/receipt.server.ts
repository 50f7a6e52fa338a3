import { eq } from "drizzle-orm";
import * as z from "zod";
import { REQUESTS } from "~/copy/contract-requests";
import { CONFIRMATION_DAYS, type Receipt } from "~/domain/billing/requests";
import { DAY_MS } from "~/domain/durations";
import { equalSecrets, sign } from "~/platform/secrets.server";
import { contractRequests } from "~db/schema/billing";
import type { Runtime } from "../../context.server";
import { defineService } from "../../define.server";
import { Refusal } from "../../refusal";

export type ContractRequest = typeof contractRequests.$inferSelect;

export const tokenInput = z.object({ token: z.string() });

/** Only for the account's owner: in their mail, or in their session. */
export function receiptToken({ config }: Runtime, id: string): string {
  return `${id}_${sign(config.secret, "contract-request", id)}`;
}

export async function findRequest(runtime: Runtime, token: string): Promise<ContractRequest> {
  const [id = ""] = token.split("_");
  const [request] = equalSecrets(token, receiptToken(runtime, id))
    ? await runtime.db.select().from(contractRequests).where(eq(contractRequests.id, id))
    : [];
  if (!request) throw new Refusal("not_found", REQUESTS.unknownLink);
  return request;
}

export function toReceipt(request: ContractRequest, nowMs: number): Receipt {
  const { id, kind, name, email, requestedAtMs, confirmedAtMs, endsAtMs, refundedCents } = request;
  const isExpired = nowMs > requestedAtMs + CONFIRMATION_DAYS * DAY_MS;
  const unconfirmed = isExpired ? "expired" : "unconfirmed";
  const status = request.outcome ?? (confirmedAtMs === null ? unconfirmed : "pending");
  return { reference: id, kind, name, email, requestedAtMs, status, endsAtMs, refundedCents };
}

/** Opening the link changes nothing: a mail scanner may do it. */
export const readReceipt = defineService({
  policy: { role: "anyone" },
  input: tokenInput,
  run: async (ctx, { token }) => toReceipt(await findRequest(ctx, token), ctx.nowMs),
});
