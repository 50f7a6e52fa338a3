import { redirect } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import type * as z from "zod";
import { describeRows, IMPORTS } from "~/copy/imports/messages";
import { timeZones } from "~/domain/time-zones";
import { actionFor, type FormArgs } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import type { Service } from "~/services/define.server";
import { answerQuestion, mapColumns, mapType } from "~/services/imports/drafts/answer.server";
import { confirmDraft } from "~/services/imports/drafts/confirm.server";
import { decideLookalikes } from "~/services/imports/drafts/decide.server";
import { previewDraft } from "~/services/imports/drafts/preview.server";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { draftPath, importPathOf } from "../paths";
import { MappingCard } from "./mapping-card";
import { PreviewSections } from "./preview";
import { QuestionCard } from "./question-card";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Aperçu de l'import", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, query, params }) => ({
  ...(await previewDraft.fromText(ctx, { ...query, ...params })),
  zones: timeZones(),
  memberZone: ctx.actor.preferences.timeZone,
}));

function thenReadAgain(
  service: Service<z.ZodType, void>,
): (args: FormArgs<"member">) => Promise<Response> {
  return async ({ submit, params }) => {
    await submit(service, params);
    return redirect(draftPath(params.draftId ?? ""));
  };
}

export const action = actionFor("member", {
  "answer-question": thenReadAgain(answerQuestion),
  "map-columns": thenReadAgain(mapColumns),
  "map-type": thenReadAgain(mapType),
  "decide-lookalikes": (args) =>
    backWithToast(args, args.submit(decideLookalikes, args.params), IMPORTS.decided),
  async "confirm-import"({ submit, params, cookies }) {
    const { portfolioId, rows } = await submit(confirmDraft, params);
    const toast = {
      tone: "success",
      title: IMPORTS.done,
      description: describeRows(rows),
    } as const;
    return redirectWithToast(cookies, importPathOf(portfolioId), toast);
  },
});

export default function DraftPage(): ReactElement {
  const { draft, question, preview, zones, memberZone } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={preview ? "Aperçu de l'import" : "Une question sur ce fichier"}
        description={<span className="wrap-anywhere">{draft.fileName}</span>}
        back={{ to: importPathOf(draft.portfolioId), label: "Imports" }}
      />
      {question?.ask === "mapping" && <MappingCard question={question} options={draft.options} />}
      {question && question.ask !== "mapping" && <QuestionCard question={question} />}
      {preview && <PreviewSections {...{ preview, zones, memberZone }} options={draft.options} />}
    </>
  );
}
