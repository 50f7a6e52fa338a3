import type { ReactElement } from "react";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";

export function NewKey({ apiKey, origin }: { apiKey: string; origin: string }): ReactElement {
  const example = `${origin}/api/v1/markets/BTC-USDT/candles?timeframe=1d&limit=5`;
  return (
    <Card role="status" className="max-w-3xl border-accent/50">
      <CardHeader
        title="Votre clé est prête"
        description="Copiez-la maintenant : nous n'en gardons que l'empreinte, elle ne sera plus affichée."
      />
      <CardBody className="space-y-4">
        <CopyField label="Clé d'API" value={apiKey} />
        <pre className="whitespace-pre-wrap break-all rounded-lg bg-raised p-3 text-muted text-xs/5">
          {`curl -H "Authorization: Bearer ${apiKey}" \\\n  "${example}"`}
        </pre>
      </CardBody>
    </Card>
  );
}
