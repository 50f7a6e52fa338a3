import type { FearGreedDay } from "~/domain/intel/fear-greed";
import type { Trade } from "~/domain/intel/large-trades";
import type { MentionDay } from "~/domain/intel/mentions";
import type { NewsDraft } from "~/domain/intel/news";
import type { Validators } from "~/platform/feeds/rss.server";

export type AssetTrade = Trade & { asset: string };

export interface AssetMentions {
  asset: string;
  link: string | null;
  days: MentionDay[];
  lastPostAtMs: number | null;
}

/** What a source gave, real or simulated. A source may give several before it fails. */
export type Reading =
  | { topic: "news"; drafts: NewsDraft[]; validators?: Validators }
  | { topic: "social"; mentions: AssetMentions }
  | { topic: "trades"; trades: AssetTrade[] }
  | { topic: "fear-greed"; days: FearGreedDay[] };
