import type { ReactElement } from "react";
import { REASON_NAMES } from "~/copy/community";
import { SelectField } from "~/ui/forms/choice-fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";

export const REASON_OPTIONS = Object.entries(REASON_NAMES).map(([value, label]) => ({
  value,
  label,
}));

/** Without `postId`, it reports the profile. */
export function ReportForm({
  handle,
  postId = 0,
}: {
  handle: string;
  postId?: number;
}): ReactElement {
  return (
    <details className="text-sm">
      <summary className="w-fit py-1 text-faint hover:text-ink">Signaler</summary>
      <Form
        name="report"
        hidden={{ handle, post_id: String(postId) }}
        className="flex flex-wrap items-end gap-3 py-2"
      >
        <SelectField name="reason" label="Motif" options={REASON_OPTIONS} />
        <Submit variant="secondary">Envoyer à la modération</Submit>
      </Form>
    </details>
  );
}
