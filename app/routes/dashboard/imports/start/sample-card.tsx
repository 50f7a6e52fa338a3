import type { ReactElement } from "react";
import { buttonClass } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { IMPORT_PATH } from "../paths";

export function SampleCard({ portfolioId }: { portfolioId: string }): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Essayer avec un exemple"
        description="Des opérations fictives de 2024 et 2025, sur un compte nommé « Exemple », qui mènent à un rapport fiscal complet. Elles comptent comme les vôtres : annulez cet import avant de déclarer."
      />
      <CardBody>
        <Form
          name="import-sample"
          hidden={{ portfolio: portfolioId }}
          className="flex flex-wrap gap-2"
        >
          <Submit variant="secondary" pendingLabel="Import...">
            Importer l'exemple
          </Submit>
          <a href={`${IMPORT_PATH}/exemple.csv`} className={buttonClass({ variant: "ghost" })}>
            Télécharger le fichier
          </a>
        </Form>
      </CardBody>
    </Card>
  );
}
