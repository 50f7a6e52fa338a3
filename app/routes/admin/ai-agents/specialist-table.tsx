import type { ReactElement } from "react";
import { SPECIALIST_TEXT } from "~/copy/agent/specialists";
import { formatCount } from "~/copy/format";
import { Badge } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { TextLink } from "~/ui/text-link";
import { formatCost, formatWithheld, type Overview } from "./figures";

export function SpecialistTable({
  specialists,
  defaultModel,
}: Pick<Overview, "specialists" | "defaultModel">): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Spécialistes"
        description="Ouvrez-en un pour le régler. Les chiffres sont ceux du modèle de langage, sur 30 jours."
      />
      <Table label="Spécialistes">
        <TableHead>
          <HeaderCell>Nom</HeaderCell>
          <HeaderCell>État</HeaderCell>
          <HeaderCell>Modèle</HeaderCell>
          <HeaderCell>Instructions</HeaderCell>
          <HeaderCell numeric>Questions</HeaderCell>
          <HeaderCell numeric>Coût</HeaderCell>
          <HeaderCell numeric>Chiffres retirés</HeaderCell>
        </TableHead>
        <tbody>
          {specialists.map(({ id, isOn, model, version, usage }) => (
            <Row key={id}>
              <Cell>
                <TextLink to={id}>{SPECIALIST_TEXT[id].name}</TextLink>
              </Cell>
              <Cell>
                <Badge tone={isOn ? "success" : "neutral"}>{isOn ? "Actif" : "Désactivé"}</Badge>
              </Cell>
              <Cell>{defaultModel ? model || defaultModel : "Analyste intégré"}</Cell>
              <Cell>{version === 0 ? "D'origine" : `Version ${version}`}</Cell>
              <Cell numeric>{formatCount(usage?.questions ?? 0)}</Cell>
              <Cell numeric>{formatCost(usage?.costMicros ?? 0)}</Cell>
              <Cell numeric>{formatWithheld(usage)}</Cell>
            </Row>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
