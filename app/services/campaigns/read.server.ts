import { count, desc, eq, sql } from "drizzle-orm";
import * as z from "zod";
import { CAMPAIGNS } from "~/copy/campaigns";
import { renderMail } from "~/copy/mail/layout";
import { campaignMail } from "~/copy/mail/newsletter";
import { newsletterSubscribers } from "~db/schema/audience";
import { campaigns } from "~db/schema/campaigns";
import { defineService } from "../define.server";
import { pageField, readPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";
import { mentions, searchField } from "../search.server";
import { isRecipient } from "./state.server";

export const listCampaigns = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ page: pageField, search: searchField }),
  async run({ db }, { page, search }) {
    const { id, subject, body, status, createdAtMs, sentCount, recipientCount } = campaigns;
    const matching = db
      .select({ id, subject, status, createdAtMs, sentCount, recipientCount })
      .from(campaigns)
      .where(mentions(search, subject, body))
      .orderBy(desc(createdAtMs));
    return { ...(await readPage(matching, page)), search };
  },
});

export const readCampaign = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ id: z.string() }),
  async run(ctx, { id }) {
    const { db, nowMs, config, settings } = ctx;
    // Only a draft's audience is counted: the page of a running campaign reloads all the time.
    const audience = db
      .select({ subscribers: count() })
      .from(newsletterSubscribers)
      .where(isRecipient(ctx, nowMs));
    const [found] = await db
      .select({
        campaign: campaigns,
        audience: sql<number>`case when ${eq(campaigns.status, "draft")} then ${audience} else 0 end`,
      })
      .from(campaigns)
      .where(eq(campaigns.id, id));
    if (!found) throw new Refusal("not_found", CAMPAIGNS.unknown);

    const mail = campaignMail(found.campaign, `${config.appUrl}/newsletter/unsubscribe`);
    const { subject, text } = renderMail(mail, settings);
    return { ...found, preview: { from: config.mailFrom, subject, text } };
  },
});
