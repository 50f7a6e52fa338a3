import type { ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { SPECIALIST_TEXT } from "~/copy/agent/specialists";
import type { AgentPreferences } from "~/services/agent-model/preferences.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { TextareaField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";

/** Without the plan, what was written stays in view and can be erased. */
export function InstructionsCard({
  host,
  mayInstruct,
  instructions,
}: AgentPreferences): ReactElement {
  const shown = instructions.filter(({ text }) => mayInstruct || text);
  return (
    <Card>
      <CardHeader
        title="Vos instructions"
        description="Votre horizon, votre style, le ton voulu. Elles ne s'appliquent que lorsqu'un modèle de langage répond, et lui sont transmises : l'analyse calculée ne les lit pas."
      />
      <CardBody className="space-y-6">
        {!mayInstruct && <Notice>{ACCESS.needsPlan("own-instructions")}</Notice>}
        {mayInstruct && !host && (
          <Notice tone="warning">
            Ce site n'a pas de modèle de langage : elles sont gardées, mais sans effet pour le
            moment.
          </Notice>
        )}
        {shown.map(({ specialist, text }) => (
          <Form key={specialist} name={`instruct-${specialist}`} feedback="toast">
            <TextareaField
              name="text"
              label={SPECIALIST_TEXT[specialist].name}
              hint={`${SPECIALIST_TEXT[specialist].field}. Videz le champ pour effacer.`}
              rows={3}
              defaultValue={text}
            />
            <Submit variant="secondary" size="sm">
              Enregistrer<span className="sr-only"> : {SPECIALIST_TEXT[specialist].name}</span>
            </Submit>
          </Form>
        ))}
      </CardBody>
    </Card>
  );
}
