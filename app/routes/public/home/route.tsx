import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { describeLanding, type Landing } from "~/content/site/landing";
import { type MarketPicture, pictureMarket } from "~/content/site/market-picture";
import { loaderFor } from "~/http/loader.server";
import { offersDemo } from "~/services/demo/open.server";
import { pageMeta } from "~/ui/page-meta";
import { Offers } from "../parts/offers";
import { Points } from "../parts/points";
import { Section } from "../parts/section";
import { Community } from "./community";
import { Hero } from "./hero";
import { MarketWindow } from "./market-window";
import { Preview } from "./preview";
import { ProfitStream } from "./profit-stream";

type HomeData = Landing & { market: MarketPicture; hasDemo: boolean };

export const meta = pageMeta({ title: "Le trading crypto qui se vérifie" });

export const loader = loaderFor(
  "anyone",
  ({ ctx }): HomeData => ({
    ...describeLanding(ctx.settings),
    market: pictureMarket(),
    hasDemo: offersDemo(ctx),
  }),
);

export default function HomePage(): ReactElement {
  const { hero, market, principles, preview, community, profitStream, pricing, hasDemo } =
    useLoaderData<HomeData>();
  return (
    <>
      <section className="site-width site-glow site-radar">
        <Hero {...hero} hasDemo={hasDemo} />
        <MarketWindow {...market} />
        <h2 className="sr-only">Nos trois règles</h2>
        <Points points={principles} className="site-columns mt-12" />
      </section>
      <Preview {...preview} />
      <Community {...community} />
      {profitStream && <ProfitStream {...profitStream} />}
      <Section id="pricing" heading={pricing.heading}>
        <Offers {...pricing} />
      </Section>
    </>
  );
}
