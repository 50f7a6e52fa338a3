import { type MetaArgs, type MetaDescriptor, useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { QUESTIONS, type Question } from "~/content/site/questions";
import { underBrand } from "~/domain/brand";
import { loaderFor } from "~/http/loader.server";
import { describePage } from "~/ui/page-meta";
import { TextLink } from "~/ui/text-link";
import { PageIntro } from "./parts/page-intro";

export const loader = loaderFor("anyone", ({ ctx }) => underBrand(ctx.settings.brand, QUESTIONS));

export function meta(args: MetaArgs<typeof loader>): MetaDescriptor[] {
  const mainEntity = args.data?.map(({ question, answer }) => ({
    "@type": "Question",
    name: question,
    acceptedAnswer: { "@type": "Answer", text: answer },
  }));
  return [
    ...describePage(args, {
      title: "Questions fréquentes",
      description:
        "L'essai gratuit, ce que Vigie fait et ne fait pas, la protection de vos données.",
    }),
    // Remix escapes `<`, `>` and `&` in it, so no answer can close the script.
    { "script:ld+json": { "@context": "https://schema.org", "@type": "FAQPage", mainEntity } },
  ];
}

export default function FaqPage(): ReactElement {
  return (
    <>
      <PageIntro
        eyebrow="FAQ"
        title="Questions fréquentes"
        lead="Trois réponses franches, à lire avant de créer votre compte."
      />
      <div className="site-width mb-24 grid items-start gap-x-16 gap-y-10 lg:grid-cols-[1fr_20rem]">
        <div className="divide-y border-y">
          {useLoaderData<Question[]>().map((entry) => (
            <Answer key={entry.question} {...entry} />
          ))}
        </div>
        <div className="site-panel p-6">
          <h2 className="site-point-title">Une autre question ?</h2>
          <p className="site-point-text">
            <TextLink to="/contact">Écrivez-nous</TextLink> : nous vous répondons par email.
          </p>
        </div>
      </div>
    </>
  );
}

function Answer({ question, answer }: Question): ReactElement {
  return (
    <details name="faq" className="group">
      <summary className="flex items-center justify-between gap-6 rounded-md py-6 font-medium text-lg tracking-tight hover:text-accent sm:text-xl">
        {question}
        <Plus className="size-5 shrink-0 text-faint transition-transform group-open:rotate-45" />
      </summary>
      <p className="max-w-2xl pb-8 text-base/7 text-muted">{answer}</p>
    </details>
  );
}
