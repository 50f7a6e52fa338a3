import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loaderFor } from "~/http/loader.server";
import { isTopicOpen } from "~/services/outgoing-webhooks/endpoint.server";
import { pageMeta } from "~/ui/page-meta";
import { describeGuide } from "../../api/describe/guide.server";
import { OPERATIONS } from "../../api/operations.server";
import { PageIntro } from "../parts/page-intro";
import { Conventions, Failures, FirstCall, Quotas, Webhooks } from "./basics";
import { Call } from "./call";
import { Part } from "./part";

export const meta = pageMeta({
  title: "Documentation de l'API",
  description:
    "Bougies, indicateurs, signaux, alertes, portefeuilles, impôt, backtests et bots fictifs : chaque appel de l'API de Vigie, avec son exemple curl.",
});

export const handle = "static";

export const loader = loaderFor("anyone", ({ ctx }) => ({
  chapters: describeGuide(ctx.config.appUrl, OPERATIONS),
  hasOrders: isTopicOpen(ctx, "orders"),
}));

const BASICS = [
  { tag: "start", title: "Premier appel" },
  { tag: "conventions", title: "Conventions" },
  { tag: "quotas", title: "Quotas" },
  { tag: "errors", title: "Erreurs" },
];
const WEBHOOKS = { tag: "webhooks", title: "Webhooks" };

export default function ApiGuidePage(): ReactElement {
  const { chapters, hasOrders } = useLoaderData<typeof loader>();
  return (
    <>
      <PageIntro
        eyebrow="API"
        title="Vos chiffres, dans vos programmes"
        lead="L'API répond avec les calculs du site, en JSON. Chaque exemple se colle dans un terminal et agit sur votre compte."
      />
      <div
        data-static
        className="site-width grid items-start gap-10 pb-24 lg:grid-cols-[12rem_1fr]"
      >
        <nav
          aria-label="Sommaire"
          className="flex flex-wrap gap-x-5 text-sm lg:sticky lg:top-24 lg:flex-col"
        >
          {[...BASICS, ...chapters, WEBHOOKS].map(({ tag, title }) => (
            <a key={tag} href={`#${tag}`} className="py-1.5 text-muted hover:text-ink">
              {title}
            </a>
          ))}
        </nav>
        <div className="min-w-0 space-y-16">
          <FirstCall />
          <Conventions />
          <Quotas />
          <Failures />
          {chapters.map(({ calls, ...chapter }) => (
            <Part key={chapter.tag} {...chapter}>
              {calls.map((call) => (
                <Call key={call.id} {...call} />
              ))}
            </Part>
          ))}
          <Webhooks hasOrders={hasOrders} />
        </div>
      </div>
    </>
  );
}
