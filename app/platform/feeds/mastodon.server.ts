import * as z from "zod";
import { SECOND_MS } from "~/domain/durations";
import type { MentionDay } from "~/domain/intel/mentions";
import type { Config } from "../config";
import { downloadJson, OutboundError } from "../outbound.server";

export interface HashtagUse {
  link: string;
  /** Oldest first. */
  days: MentionDay[];
  lastPostAtMs: number | null;
}

const INSTANCE = "https://mastodon.social";

const count = z.string().regex(/^\d+$/).transform(Number);
const tagSchema = z.object({ history: z.array(z.object({ day: count, uses: count })).min(1) });
const timelineSchema = z.array(z.object({ created_at: z.iso.datetime({ offset: true }) }));

/** https://docs.joinmastodon.org/methods/tags/. Throws an `OutboundError`. */
export async function fetchHashtag(config: Config, tag: string): Promise<HashtagUse> {
  const { history } = await downloadJson(config, `${INSTANCE}/api/v1/tags/${tag}`, tagSchema);
  const days = history.map(({ day, uses }) => ({ dayMs: day * SECOND_MS, uses }));
  return {
    link: `${INSTANCE}/tags/${tag}`,
    days: days.sort((a, b) => a.dayMs - b.dayMs),
    lastPostAtMs: await fetchLastPostTime(config, tag),
  };
}

async function fetchLastPostTime(config: Config, tag: string): Promise<number | null> {
  const url = `${INSTANCE}/api/v1/timelines/tag/${tag}?limit=1`;
  try {
    const [post] = await downloadJson(config, url, timelineSchema);
    return post ? Date.parse(post.created_at) : null;
  } catch (error) {
    // An instance may close its timelines to strangers and still give its counts.
    if (error instanceof OutboundError && error.problem === "refused") return null;
    throw error;
  }
}
