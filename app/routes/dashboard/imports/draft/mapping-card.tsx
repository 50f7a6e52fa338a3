import type { ReactElement } from "react";
import { MAPPING_LABELS } from "~/copy/import-reasons";
import type { MappingField } from "~/domain/imports/mapping";
import type { Question, ReadOptions } from "~/domain/imports/reading";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

type MappingQuestion = Extract<Question, { ask: "mapping" }>;

const GROUPS: { legend: string; fields: MappingField[] }[] = [
  { legend: "Pour chaque ligne", fields: ["date", "time", "type"] },
  {
    legend: "Soit une quantité et son prix",
    fields: ["quantity", "asset", "price", "total", "currency"],
  },
  {
    legend: "Soit ce qui est envoyé et ce qui est reçu",
    fields: ["sentQuantity", "sentAsset", "receivedQuantity", "receivedAsset"],
  },
  {
    legend: "Facultatif. Les frais s'ajoutent aux montants",
    fields: ["feeQuantity", "feeAsset", "account", "note"],
  },
];

const GRID = "grid gap-4 sm:grid-cols-2 xl:grid-cols-4";

export function MappingCard({
  question,
  options,
}: {
  question: MappingQuestion;
  options: ReadOptions;
}): ReactElement {
  const { columns, currency } = options.mapping ?? question.suggested;
  const headers = question.headers.map((header, at) => ({
    value: String(at),
    label: header || `Colonne ${at + 1}`,
  }));
  return (
    <Card>
      <CardHeader
        title="Que contient chaque colonne ?"
        description="Ce format n'est pas reconnu. Voici ses premières lignes ; vous verrez un aperçu avant tout import."
      />
      <Table label="Premières lignes du fichier">
        <TableHead>
          {headers.map(({ value, label }) => (
            <HeaderCell key={value}>{label}</HeaderCell>
          ))}
        </TableHead>
        <tbody>
          {Object.entries(question.firstRows).map(([position, cells]) => (
            <Row key={position}>
              {headers.map(({ value }, at) => (
                <Cell key={value}>{cells[at]}</Cell>
              ))}
            </Row>
          ))}
        </tbody>
      </Table>
      <CardBody className="border-t">
        <Form name="map-columns" className="space-y-6">
          {GROUPS.map(({ legend, fields }) => (
            <fieldset key={legend} className={GRID}>
              <legend className="mb-3 text-muted text-sm">{legend}</legend>
              {fields.map((field) => (
                <SelectField
                  key={field}
                  name={field}
                  label={MAPPING_LABELS[field]}
                  options={[{ value: "", label: "Aucune" }, ...headers]}
                  defaultValue={String(columns[field] ?? "")}
                />
              ))}
            </fieldset>
          ))}
          <fieldset className={GRID}>
            <legend className="mb-3 text-muted text-sm">Si aucune colonne ne le dit</legend>
            <Field
              name="default_currency"
              label="Devise"
              placeholder="EUR"
              defaultValue={currency}
            />
            <Field name="default_account" label="Nom du compte" defaultValue={options.account} />
          </fieldset>
          <Submit pendingLabel="Lecture...">Voir l'aperçu</Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
