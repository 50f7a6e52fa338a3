import * as z from "zod";
import { MOOD_NAMES } from "~/copy/intel/assessment";
import { sentences } from "~/copy/prose";
import { NUMBER } from "~/domain/agent/fact";
import { moodOf } from "~/domain/intel/fear-greed";
import { assetName } from "~/domain/markets/assets";
import type { Context, Member } from "../../context.server";
import { readTracker, type Tracker } from "../../intel/read-tracker.server";
import { Refusal } from "../../refusal";
import { defineTool } from "../tool";
import * as field from "./fields";

const TRACKER = "/dashboard/intel-tracker";
const SHOWN = 5;

export const newsTool = defineTool({
  name: "news",
  description: "The latest headlines, on an asset or on the whole market, and their tone.",
  input: z.object({ asset: field.asset.optional() }),
  specialists: ["opportunity-hunter", "guardian-risk", "alpha-analyst"],
  isUntrusted: true,
  async run(ctx, { asset }, book) {
    const { news, mode } = await openTracker(ctx, asset);
    const items = news.items
      .filter(({ assets }) => !asset || assets.includes(asset))
      .slice(0, SHOWN);
    const about = asset ? ` sur ${assetName(asset)}` : "";
    const [latest] = items;
    if (!latest) return { summary: [`Je n'ai aucune actualité récente${about}.`] };
    const href = asset ? `${TRACKER}?asset=${asset}` : TRACKER;
    const isSimulated = mode === "simulated";
    const cite = book.citing({
      asset: asset ?? null,
      timeMs: latest.publishedAtMs,
      source: "Fil d'actualités du Live Tracker ; ton estimé par mots-clés",
      isSimulated,
      href,
    });
    const count = (tone: string): number =>
      items.filter(({ sentiment }) => sentiment.tone === tone).length;
    const lean = count("positive") - count("negative");
    const tone = lean === 0 ? "partagé" : `plutôt ${lean > 0 ? "positif" : "négatif"}`;
    return {
      summary: [
        sentences(
          `Le ton des derniers titres${about} est ${tone} : ${cite("Titres positifs", count("positive"), NUMBER)} en positif et ${cite("Titres négatifs", count("negative"), NUMBER)} en négatif, sur ${cite("Titres lus", items.length, NUMBER)}.`,
          "Il est estimé par mots-clés : lisez les titres avant d'en conclure quoi que ce soit.",
        ),
      ],
      cards: [
        {
          kind: "headlines",
          title: `${isSimulated ? "Actualités simulées" : "Actualités"}${about}`,
          href,
          headlines: items.map(({ title, sourceName, publishedAtMs, sentiment }) => ({
            title,
            source: sourceName,
            timeMs: publishedAtMs,
            tone: sentiment.tone,
          })),
        },
      ],
      followUps: ["Quel est le sentiment du marché ?"],
    };
  },
});

export const sentimentTool = defineTool({
  name: "sentiment",
  description: "The fear and greed index of the whole market, today and a week ago.",
  input: z.object({}),
  specialists: ["opportunity-hunter", "guardian-risk"],
  async run(ctx, _input, book) {
    const { fearGreed, mode } = await openTracker(ctx);
    const [today, before] = [fearGreed.at(-1), fearGreed.at(-8)];
    if (!today) return { summary: ["L'indice de peur et d'avidité n'a pas encore été relevé."] };
    const isSimulated = mode === "simulated";
    const cite = book.citing({
      asset: null,
      timeMs: today.dayMs,
      source: isSimulated ? "Simulation" : "alternative.me",
      isSimulated,
      href: TRACKER,
    });
    const title = "Indice de peur et d'avidité";
    const now = cite(title, today.value, NUMBER);
    const then =
      before && cite("Une semaine plus tôt", before.value, NUMBER, { timeMs: before.dayMs });
    const points = fearGreed.map(({ dayMs, value }) => ({ timeMs: dayMs, value }));
    return {
      summary: [
        sentences(
          `L'indice de peur et d'avidité est à ${now} sur cent : « ${MOOD_NAMES[moodOf(today.value)]} ».`,
          then && `Il était à ${then} une semaine plus tôt.`,
          "Il décrit l'humeur de tout le marché, pas la suite.",
        ),
      ],
      cards: [
        {
          kind: "figures",
          title,
          href: TRACKER,
          figures: then ? [now, then] : [now],
          chart: { label: title, unit: NUMBER, curves: [{ label: title, points }] },
        },
      ],
      followUps: ["Quelles sont les actualités ?", "Comment va le marché ?"],
    };
  },
});

/** The tracker is kept out of the API, and its own refusal would not say so. */
function openTracker(ctx: Context<Member>, asset?: string): Promise<Tracker> {
  if (ctx.actor.credential.kind !== "api-key") return readTracker(ctx, { asset, page: 1 });
  throw new Refusal(
    "forbidden",
    "Les actualités et le sentiment se lisent sur le site, pas par l'API.",
  );
}
