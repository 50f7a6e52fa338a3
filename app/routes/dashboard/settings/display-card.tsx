import type { ReactElement } from "react";
import { type Display, THEMES, type Theme } from "~/domain/accounts/preferences";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CheckboxField, SelectField } from "~/ui/forms/choice-fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";

const THEME_NAMES: Record<Theme, string> = {
  system: "Comme l'appareil",
  dark: "Sombre",
  light: "Clair",
};

export function DisplayCard({ theme, hidesAmounts }: Display): ReactElement {
  return (
    <Card className="max-w-3xl">
      <CardHeader title="Apparence" />
      <CardBody>
        <Form name="display" feedback="toast" className="grid gap-x-4 gap-y-5 sm:grid-cols-2">
          <SelectField
            name="theme"
            label="Thème"
            options={THEMES.map((value) => ({ value, label: THEME_NAMES[value] }))}
            defaultValue={theme}
          />
          <CheckboxField
            key={String(hidesAmounts)}
            name="hides_amounts"
            label="Masquer les montants"
            hint="Pour un écran partagé : vos avoirs et vos gains deviennent des points. Les prix, les pourcentages et les fichiers téléchargés restent lisibles."
            defaultChecked={hidesAmounts}
            className="col-span-full"
          />
          <Submit className="col-span-full justify-self-start">
            Enregistrer<span className="sr-only"> l'apparence</span>
          </Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
