import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { cookiePolicy } from "~/content/legal/cookies";
import { legalNotice, RISK_WARNING } from "~/content/legal/notice";
import { PRIVACY } from "~/content/legal/privacy";
import type { LegalArticle } from "~/content/legal/section";
import { TERMS } from "~/content/legal/terms";
import { underBrand } from "~/domain/brand";
import { loaderFor } from "~/http/loader.server";
import { ActionButton } from "~/ui/forms/action-button";
import { pageMeta } from "~/ui/page-meta";
import { PageIntro } from "./parts/page-intro";

export const meta = pageMeta({
  title: "Informations légales",
  description:
    "Conditions d'utilisation, confidentialité, cookies, mentions légales et avertissement sur les risques de Vigie.",
});

export const loader = loaderFor("anyone", ({ ctx: { settings } }) => ({
  sections: [
    ...underBrand(settings.brand, [RISK_WARNING, TERMS, PRIVACY]),
    cookiePolicy(settings.affiliate),
    legalNotice(settings.company),
  ],
}));

export default function LegalPage(): ReactElement {
  const { sections } = useLoaderData<typeof loader>();
  return (
    <>
      <PageIntro
        eyebrow="Informations légales"
        title="Nos engagements, en clair."
        lead="Ce que le service fait, ce qu'il garde de vous, et les risques que vous prenez."
      />
      <div className="site-width grid items-start gap-x-16 gap-y-10 pb-24 lg:grid-cols-[15rem_1fr]">
        <nav aria-label="Sommaire" className="flex flex-col border-l text-sm lg:sticky lg:top-32">
          {sections.map(({ anchor, title }) => (
            <a key={anchor} href={`#${anchor}`} className="px-4 py-2 text-muted hover:text-ink">
              {title}
            </a>
          ))}
        </nav>
        <div className="min-w-0 max-w-2xl space-y-16">
          {sections.map(({ anchor, title, articles }) => (
            <section key={anchor} id={anchor} className="scroll-mt-32 space-y-8">
              <h2 className="site-title text-2xl sm:text-3xl">{title}</h2>
              {articles.map((article) => (
                <Article key={article.heading} {...article} />
              ))}
              {anchor === "cookies" && (
                <ActionButton name="forget-referral" action="/referral">
                  Effacer mon cookie de parrainage
                </ActionButton>
              )}
            </section>
          ))}
        </div>
      </div>
    </>
  );
}

function Article({ heading, paragraphs = [], entries }: LegalArticle): ReactElement {
  return (
    <div className="space-y-3 text-[0.9375rem]/7 text-muted">
      <h3 className="font-medium text-base text-ink">{heading}</h3>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {entries && (
        <dl className="divide-y border-y text-sm/6">
          {entries.map(([term, text]) => (
            <div key={term} className="grid gap-x-6 gap-y-1 py-3 sm:grid-cols-[11rem_1fr]">
              <dt className="text-ink">{term}</dt>
              <dd className="min-w-0">{text}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
