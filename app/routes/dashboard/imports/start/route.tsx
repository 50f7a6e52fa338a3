import { redirect } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { SAMPLE_NAME, sampleRows } from "~/content/sample-import";
import { ACCESS } from "~/copy/access";
import { describeBatch, describeRows, IMPORTS } from "~/copy/imports/messages";
import { MAX_UPLOAD_BYTES } from "~/domain/imports/plan/drafts";
import { actionFor } from "~/http/action.server";
import { csvDownload } from "~/http/csv.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { confirmAllDrafts } from "~/services/imports/drafts/confirm.server";
import { discardDraft } from "~/services/imports/drafts/decide.server";
import { uploadFiles } from "~/services/imports/drafts/upload.server";
import { importFile } from "~/services/imports/import-file.server";
import { listImports } from "~/services/imports/list.server";
import { undoImport } from "~/services/imports/undo.server";
import { buttonClass } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { PlansLink } from "~/ui/plans-link";
import { PortfolioSwitch } from "../../ledger/portfolio-switch";
import { draftPath, EXPORT_PATH, importPathOf } from "../paths";
import { DraftsCard } from "./drafts-card";
import { HistoryCard } from "./history-card";
import { SampleCard } from "./sample-card";
import { UploadCard } from "./upload-card";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Importer des opérations", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => listImports.fromText(ctx, query));

export const action = actionFor(
  "member",
  {
    async "upload-files"({ submit, files, fields }) {
      const { draftIds, refused } = await submit(uploadFiles, { files });
      if (draftIds.length === 0) return { payload: refused, status: 422 };
      if (refused.length > 0) return { payload: refused };
      const [only, ...others] = draftIds;
      return redirect(
        only && others.length === 0 ? draftPath(only) : importPathOf(String(fields.portfolio)),
      );
    },
    async "import-all"({ submit, cookies, fields }) {
      const batch = await submit(confirmAllDrafts);
      const toast = {
        tone: batch.left > 0 ? "info" : "success",
        title: describeBatch(batch),
      } as const;
      return redirectWithToast(cookies, importPathOf(String(fields.portfolio)), toast);
    },
    async "import-sample"({ submit, cookies, fields }) {
      const file = new Uint8Array(await csvDownload(SAMPLE_NAME, sampleRows()).arrayBuffer());
      const { rows } = await submit(importFile, { file, fileName: `${SAMPLE_NAME}.csv` });
      const toast = {
        tone: "success",
        title: IMPORTS.done,
        description: describeRows(rows),
      } as const;
      return redirectWithToast(cookies, importPathOf(String(fields.portfolio)), toast);
    },
    "discard-file": (args) => backWithToast(args, args.submit(discardDraft), IMPORTS.discarded),
    "undo-import": (args) => backWithToast(args, args.submit(undoImport), IMPORTS.undone),
  },
  { upload: { field: "files", maxBytes: MAX_UPLOAD_BYTES } },
);

export default function ImportPage(): ReactElement {
  const { portfolios, portfolio, drafts, history, canImport, timeZone } =
    useLoaderData<typeof loader>();
  const query = `?portfolio=${portfolio.id}`;
  return (
    <>
      <PageHeader
        title="Importer des opérations"
        description={`Dans « ${portfolio.name} ». Déposez les fichiers tels que vos plateformes les donnent : rien n'est ajouté avant votre accord.`}
        back={{ to: `/dashboard/portfolio-data${query}`, label: "Opérations" }}
        actions={
          <a href={EXPORT_PATH + query} className={buttonClass({ variant: "secondary" })}>
            <Download />
            Exporter en CSV
          </a>
        }
      />
      <PortfolioSwitch {...{ portfolios, portfolio }} page="imports" />
      {canImport ? (
        <UploadCard portfolioId={portfolio.id} />
      ) : (
        <Notice title={ACCESS.needsPlan("books")}>
          Vos opérations sont conservées, et vous pouvez toujours les exporter. <PlansLink />
        </Notice>
      )}
      {drafts.length > 0 && <DraftsCard portfolioId={portfolio.id} drafts={drafts} />}
      <HistoryCard history={history} timeZone={timeZone} portfolioId={portfolio.id} />
      {canImport && history.items.length === 0 && <SampleCard portfolioId={portfolio.id} />}
    </>
  );
}
