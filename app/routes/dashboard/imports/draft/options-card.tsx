import type { ReactElement } from "react";
import type { ReadOptions } from "~/domain/imports/reading";
import type { Preview } from "~/services/imports/drafts/preview.server";
import { ButtonLink } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { DOUBTS } from "./question-card";

type Props = { preview: Preview; options: ReadOptions; zones: string[] };

export function OptionsCard({ preview, options, zones }: Props): ReactElement {
  const { timeZone, account } = preview;
  const { dateOrder, decimalMark, mapping } = options;
  return (
    <Card>
      <CardHeader
        title="Lecture du fichier"
        description={
          timeZone
            ? `Ses heures sont supposées en ${timeZone}.`
            : "Il précise le fuseau de ses heures."
        }
      />
      <CardBody>
        <Form name="answer-question">
          {timeZone && (
            <SelectField
              name="time_zone"
              label="Fuseau horaire du fichier"
              options={[...new Set([timeZone, ...zones])].map((zone) => ({
                value: zone,
                label: zone,
              }))}
              defaultValue={timeZone}
            />
          )}
          {dateOrder && <SelectField {...DOUBTS.dateOrder} defaultValue={dateOrder} />}
          {decimalMark && <SelectField {...DOUBTS.decimalMark} defaultValue={decimalMark} />}
          <Field
            name="account"
            label="Nom du compte"
            hint="Gardez le même nom d'un import à l'autre."
            defaultValue={account}
          />
          <div className="flex flex-wrap gap-2">
            <Submit variant="secondary" pendingLabel="Lecture...">
              Relire ainsi
            </Submit>
            {mapping && (
              <ButtonLink to="?step=columns" variant="ghost">
                Changer les colonnes
              </ButtonLink>
            )}
          </div>
        </Form>
      </CardBody>
    </Card>
  );
}
