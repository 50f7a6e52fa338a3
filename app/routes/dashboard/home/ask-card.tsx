import { Sparkles } from "lucide-react";
import type { ReactElement } from "react";
import { Button, ButtonLink } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Textarea } from "~/ui/controls/textarea";
import { HiddenFields } from "~/ui/forms/form";
import { AGENT_PATH, HISTORY_PATH } from "../agent/paths";

/** Plain forms: the agent's page answers, a refusal included. */
const TO_AGENT = { method: "post", action: AGENT_PATH } as const;

/** `symbol` is the watched market that moved most. */
export function AskCard({ symbol = "BTC" }: { symbol?: string }): ReactElement {
  const [asset] = symbol.split("-");
  const suggestions = [
    `Analyse ${asset}`,
    "Mon portefeuille est-il risqué ?",
    "Y a-t-il des signaux en cours ?",
  ];
  return (
    <Card className="flex flex-col">
      <CardHeader
        title="Demander à l'agent"
        actions={
          <ButtonLink to={HISTORY_PATH} variant="ghost" size="sm">
            Historique
          </ButtonLink>
        }
      />
      <CardBody className="flex flex-1 flex-col gap-4">
        <form {...TO_AGENT} data-form="ask-agent" className="flex flex-1 flex-col gap-3">
          <HiddenFields values={{ intent: "ask-agent" }} />
          <Textarea
            name="question"
            rows={2}
            required
            maxLength={1000}
            aria-label="Votre question"
            placeholder="Un marché, un signal, votre portefeuille, votre impôt…"
            className="flex-1"
          />
          <div className="flex items-center justify-between gap-4">
            <p className="text-faint text-xs">Chaque chiffre de la réponse ouvre sa source.</p>
            <Button>
              <Sparkles />
              Demander
            </Button>
          </div>
        </form>
        <form {...TO_AGENT} data-form="ask-suggestion" className="flex flex-wrap gap-2">
          <HiddenFields values={{ intent: "ask-suggestion" }} />
          {suggestions.map((question) => (
            <Button
              key={question}
              name="question"
              value={question}
              variant="secondary"
              size="sm"
              className="max-w-full"
            >
              {question}
            </Button>
          ))}
        </form>
      </CardBody>
    </Card>
  );
}
