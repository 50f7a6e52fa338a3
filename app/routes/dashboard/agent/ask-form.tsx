import type { KeyboardEvent, ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { SPECIALIST_TEXT } from "~/copy/agent/specialists";
import { plural } from "~/copy/format";
import type { Specialist } from "~/domain/agent/specialists";
import { Card, CardBody } from "~/ui/card";
import { SelectField } from "~/ui/forms/choice-fields";
import { TextareaField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";

export type Asking = { conversationId?: string; specialist?: Specialist | null };
type Allowance = { used: number; allowed: number | null };
type AskFormProps = Asking & { allowance: Allowance; specialists: Specialist[] };

export function AskForm(props: AskFormProps): ReactElement {
  const { conversationId = "", specialist, allowance, specialists } = props;
  const choices = [
    { value: "", label: "Selon la question" },
    ...specialists.map((value) => ({ value, label: SPECIALIST_TEXT[value].name })),
  ];
  return (
    <Card>
      <CardBody>
        <Form name="ask-agent" hidden={{ conversation_id: conversationId }}>
          <TextareaField
            name="question"
            label="Votre question"
            rows={2}
            required
            placeholder={conversationId ? "Et sur ETH ?" : "Où en est le bitcoin cette semaine ?"}
            hint={describeAllowance(allowance)}
            onKeyDown={sendOnEnter}
          />
          <div className="flex flex-wrap items-end justify-between gap-3">
            <SelectField
              name="specialist"
              label="Spécialiste"
              options={choices}
              defaultValue={specialist ?? ""}
            />
            <Submit pendingLabel="Analyse...">Demander</Submit>
          </div>
        </Form>
      </CardBody>
    </Card>
  );
}

function describeAllowance({ used, allowed }: Allowance): string | undefined {
  if (allowed === null) return undefined;
  const reset = "Le compte repart à minuit, heure de Paris.";
  if (used >= allowed) return `${ACCESS.limitReached("dailyAnalyses", allowed)} ${reset}`;
  return `Il vous reste ${plural(allowed - used, "analyse")} aujourd'hui. ${reset}`;
}

/** Through the button, which is disabled while a question is on its way. */
function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.querySelector<HTMLElement>("[type=submit]")?.click();
}
