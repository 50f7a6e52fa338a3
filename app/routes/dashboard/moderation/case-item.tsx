import type { ReactElement, ReactNode } from "react";
import { ideaPath, REASON_NAMES, suspensionName } from "~/copy/community";
import { formatDate, formatDateTime } from "~/copy/format";
import { SUSPENSION_DAYS } from "~/domain/community/rules";
import type { Case } from "~/services/community/moderation/queue.server";
import { Badge } from "~/ui/badge";
import { ActionButton } from "~/ui/forms/action-button";
import { SelectField } from "~/ui/forms/choice-fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { TextLink } from "~/ui/text-link";
import { useTimeZone } from "../../root-data";
import { REASON_OPTIONS } from "../members/report-form";

const DURATIONS = SUSPENSION_DAYS.map((days) => ({
  value: String(days),
  label: suspensionName(days),
}));

export function CaseItem(item: Case): ReactElement {
  const { pseudonym, ideaId, text, atMs, hiddenFor, suspendedUntilMs, reasons } = item;
  const timeZone = useTimeZone();
  return (
    <article className="space-y-3 p-4 text-sm sm:px-5">
      <p className="flex flex-wrap items-center gap-2 text-faint">
        <span className="font-medium text-ink">{pseudonym}</span>
        {ideaId ? (
          <TextLink to={ideaPath(ideaId)}>{formatDateTime(atMs, timeZone)}</TextLink>
        ) : (
          "Profil"
        )}
        {hiddenFor && <Badge>Masqué</Badge>}
        {suspendedUntilMs && (
          <Badge>Suspendu jusqu'au {formatDate(suspendedUntilMs, timeZone)}</Badge>
        )}
        {[...new Set(reasons)].map((reason) => (
          <Badge key={reason} tone="warning">
            {REASON_NAMES[reason]} × {reasons.filter((one) => one === reason).length}
          </Badge>
        ))}
      </p>
      <p className="wrap-anywhere max-w-3xl whitespace-pre-wrap">
        {text || <span className="text-faint">Sans texte.</span>}
      </p>
      <Decisions {...item} />
    </article>
  );
}

function Decisions({ handle, postId, hiddenFor, suspendedUntilMs, reasons }: Case): ReactElement {
  const fields = { handle, post_id: String(postId) };
  const reason = (
    <SelectField name="reason" label="Motif" options={REASON_OPTIONS} defaultValue={reasons[0]} />
  );
  return (
    <div className="flex flex-wrap items-start gap-x-4 gap-y-2">
      {reasons.length > 0 && (
        <ActionButton name="dismiss" fields={fields}>
          Classer sans suite
        </ActionButton>
      )}
      {hiddenFor && (
        <ActionButton name="restore-post" fields={fields}>
          Rétablir
        </ActionButton>
      )}
      {suspendedUntilMs && (
        <ActionButton name="lift-suspension" fields={fields}>
          Lever la suspension
        </ActionButton>
      )}
      {postId > 0 && !hiddenFor && (
        <Sanction name="hide-post" label="Masquer" fields={fields}>
          {reason}
        </Sanction>
      )}
      {!suspendedUntilMs && (
        <Sanction name="suspend" label="Suspendre" fields={fields}>
          {reason}
          <SelectField name="days" label="Durée" options={DURATIONS} />
        </Sanction>
      )}
    </div>
  );
}

type SanctionProps = {
  name: string;
  label: string;
  fields: Record<string, string>;
  children: ReactNode;
};

function Sanction({ name, label, fields, children }: SanctionProps): ReactElement {
  return (
    <details className="min-w-0">
      <summary className="w-fit py-1.5 text-muted hover:text-ink">{label}</summary>
      <Form name={name} hidden={fields} className="flex flex-wrap items-end gap-3 py-2">
        {children}
        <Submit variant="danger">{label}</Submit>
      </Form>
    </details>
  );
}
