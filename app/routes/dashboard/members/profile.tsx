import { useLoaderData } from "@remix-run/react";
import { Lightbulb } from "lucide-react";
import type { ReactElement } from "react";
import { formatDate } from "~/copy/format";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { readMember } from "~/services/community/directory.server";
import { blockMember, reportContent } from "~/services/community/protect.server";
import { Card, CardBody } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { ActionButton } from "~/ui/forms/action-button";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { useTimeZone } from "../../root-data";
import { IdeaList } from "./idea-list";
import { RecordLine } from "./record";
import { ReportForm } from "./report-form";

export const meta = pageMeta({ title: "Profil d'un membre", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query, params }) =>
  readMember.fromText(ctx, { ...query, ...params }),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  report: (args) => backWithToast(args, args.submit(reportContent), "Signalement envoyé"),
  block: ({ submit, params, cookies, url }) =>
    backWithToast(
      { cookies, url: new URL("/dashboard/members/me", url) },
      submit(blockMember, params),
      "Membre bloqué",
    ),
});

export default function MemberPage(): ReactElement {
  const { member, ideas } = useLoaderData<typeof loader>();
  return (
    <div className="max-w-4xl space-y-6">
      <PageHeader
        back={{ to: "/dashboard/members/directory", label: "Annuaire" }}
        title={member.pseudonym}
        description={`Dans l'annuaire depuis le ${formatDate(member.joinedAtMs, useTimeZone())}.`}
        actions={!member.isOwn && <ActionButton name="block">Bloquer</ActionButton>}
      />
      <Card>
        <CardBody className="space-y-2">
          {member.bio && <p className="wrap-anywhere text-sm">{member.bio}</p>}
          <RecordLine {...member.record} />
          {!member.isOwn && <ReportForm handle={member.handle} />}
        </CardBody>
      </Card>
      <Card>
        {ideas.items.length === 0 && (
          <EmptyState icon={Lightbulb} title="Aucune idée publiée">
            Ses idées apparaîtront ici, gagnantes comme perdantes.
          </EmptyState>
        )}
        <IdeaList ideas={ideas.items} />
        <PageLinks {...ideas} />
      </Card>
    </div>
  );
}
