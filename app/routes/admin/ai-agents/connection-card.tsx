import type { ReactElement } from "react";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";

export function ConnectionCard({
  host,
  model,
}: {
  host: string | null;
  model: string | null;
}): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Modèle de langage"
        description={host ? `${model}, chez ${host}` : "Aucun n'est configuré"}
      />
      <CardBody className="space-y-4">
        <p className="text-muted text-sm/6">
          {host
            ? "S'il échoue, tarde ou atteint son plafond, l'analyste intégré répond à sa place et le dit."
            : "L'analyste intégré répond, sans frais. Pour brancher Mistral, OpenAI, Workers AI ou Ollama, renseignez AI_BASE_URL, AI_MODEL et, s'il en faut une, AI_API_KEY."}
        </p>
        {host && <TestForm />}
      </CardBody>
    </Card>
  );
}

export function TestForm({ specialist = "" }: { specialist?: string }): ReactElement {
  return (
    <Form name="test-model" hidden={{ specialist }}>
      <Submit variant="secondary">Tester la connexion</Submit>
    </Form>
  );
}
