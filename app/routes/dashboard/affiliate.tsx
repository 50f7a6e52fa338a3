import { useLoaderData } from "@remix-run/react";
import { MousePointerClick } from "lucide-react";
import type { ReactElement } from "react";
import { formatDate, formatNumber } from "~/copy/format";
import { loaderFor } from "~/http/loader.server";
import { type AffiliateDay, summariseReferrals } from "~/services/affiliate/summarise.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { Stat } from "~/ui/stat";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

export const meta = pageMeta({ title: "Affiliation", isPrivate: true });

export const loader = loaderFor("member", ({ ctx }) => summariseReferrals(ctx, {}));

export default function AffiliatePage(): ReactElement {
  const { code, link, clicks, signUps, confirmed, activeDays } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Affiliation"
        description="Partagez votre lien et suivez ce qu'il amène. Les personnes parrainées restent anonymes."
      />
      <Card>
        <CardBody className="grid gap-4 lg:grid-cols-[2fr_1fr]">
          <CopyField
            label="Votre lien"
            value={link}
            hint={`Vous pouvez ajouter ?ref=${code} à l'adresse de n'importe quelle page.`}
          />
          <CopyField label="Votre code" value={code} hint="À saisir lors de l'inscription." />
        </CardBody>
      </Card>
      <div className="grid gap-4 sm:grid-cols-3">
        <Stat label="Clics" value={formatNumber(clicks)} hint="Un par visiteur et par jour" />
        <Stat label="Inscriptions" value={formatNumber(signUps)} hint="Avec votre code" />
        <Stat label="Comptes confirmés" value={formatNumber(confirmed)} hint="Email vérifié" />
      </div>
      <Card>
        <CardHeader title="30 derniers jours" description="Par jour, en temps universel." />
        <Activity days={activeDays} />
      </Card>
    </>
  );
}

function Activity({ days }: { days: AffiliateDay[] }): ReactElement {
  if (days.length === 0) {
    return (
      <EmptyState icon={MousePointerClick} title="Aucune activité récente">
        Partagez votre lien : chaque visite apparaîtra ici. Vos propres clics ne comptent pas.
      </EmptyState>
    );
  }
  return (
    <Table label="Activité par jour">
      <TableHead>
        <HeaderCell>Jour</HeaderCell>
        <HeaderCell numeric>Clics</HeaderCell>
        <HeaderCell numeric>Inscriptions</HeaderCell>
      </TableHead>
      <tbody>
        {days.map(({ dayMs, clicks, signUps }) => (
          <Row key={dayMs}>
            <Cell>{formatDate(dayMs, "UTC")}</Cell>
            <Cell numeric>{formatNumber(clicks)}</Cell>
            <Cell numeric>{formatNumber(signUps)}</Cell>
          </Row>
        ))}
      </tbody>
    </Table>
  );
}
