import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import type { RequestStatus } from "~/domain/support/requests";
import type { BadgeTone } from "./badge";
import { Card, CardBody } from "./card";
import { TextareaField } from "./forms/fields";
import { Form } from "./forms/form";
import { Submit } from "./forms/submit";

export const REQUEST_TONES: Record<RequestStatus, BadgeTone> = {
  open: "warning",
  answered: "success",
  closed: "neutral",
};

interface ThreadProps {
  messages: { id: string; isFromStaff: boolean; body: string; createdAtMs: number }[];
  /** What to call whoever opened it. */
  author: string;
  timeZone: string;
  /** What sending will do. */
  hint: string;
}

/** A conversation with the support, and the form named `reply` that adds to it. */
export function Thread({ messages, author, timeZone, hint }: ThreadProps): ReactElement {
  return (
    <Card className="max-w-3xl overflow-hidden">
      {messages.map(({ id, isFromStaff, body, createdAtMs }) => (
        <article
          key={id}
          className={`space-y-2 border-b p-4 text-sm sm:px-5 ${isFromStaff ? "bg-accent/5" : ""}`}
        >
          <h2 className="flex flex-wrap items-baseline justify-between gap-x-4 font-medium">
            <span className="min-w-0">{isFromStaff ? "Support" : author}</span>
            <span className="font-normal text-faint text-xs">
              {formatDateTime(createdAtMs, timeZone)}
            </span>
          </h2>
          <p className="whitespace-pre-wrap leading-6">{body}</p>
        </article>
      ))}
      <CardBody>
        <Form key={messages.length} name="reply">
          <TextareaField name="message" label="Votre message" hint={hint} rows={5} required />
          <Submit>Envoyer</Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
