import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { HELP_ARTICLES } from "~/content/help/articles";
import { ERRORS } from "~/copy/errors";
import { loaderFor } from "~/http/loader.server";
import { Refusal } from "~/services/refusal";
import { ButtonLink } from "~/ui/button";
import { Card, CardBody } from "~/ui/card";
import { PageHeader } from "~/ui/page-header";
import { describePage } from "~/ui/page-meta";
import { TextLink } from "~/ui/text-link";

export const meta: MetaFunction<typeof loader> = (args) =>
  describePage(args, { title: args.data?.title ?? "Aide", isPrivate: true });

export const loader = loaderFor("member", ({ params }) => {
  const article = HELP_ARTICLES.find(({ slug }) => slug === params.slug);
  if (!article) throw new Refusal("not_found", ERRORS.notFound);
  return article;
});

export default function ArticlePage(): ReactElement {
  const { title, topic, paragraphs, link } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={title}
        description={topic}
        back={{ to: "/dashboard/support", label: "Aide" }}
      />
      <Card className="max-w-3xl">
        <CardBody className="space-y-4 text-[0.9375rem]/7">
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <ButtonLink to={link.to} variant="secondary">
            {link.label}
          </ButtonLink>
        </CardBody>
      </Card>
      <p className="text-muted text-sm">
        Ce n'est pas la réponse ?{" "}
        <TextLink to="/dashboard/support/tickets">Écrivez au support</TextLink>.
      </p>
    </>
  );
}
