import { FileUp } from "lucide-react";
import { type ReactElement, useContext } from "react";
import { formatNumber } from "~/copy/format";
import { MAX_FILE_BYTES, MAX_ROWS } from "~/domain/imports/limits";
import { Card, CardBody } from "~/ui/card";
import { Form, useFormResult } from "~/ui/forms/form";
import { FormContext, useField } from "~/ui/forms/form-context";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { useHydrated } from "~/ui/use-hydrated";

const EXCHANGES =
  "Binance, Kraken, Coinbase, Bitpanda, Bitvavo, Crypto.com, Revolut, Coinhouse, Koinly";

export function UploadCard({ portfolioId }: { portfolioId: string }): ReactElement {
  const refused = useFormResult<{ fileName: string; cause: string }[]>("upload-files")?.payload;
  return (
    <Card>
      <CardBody>
        <Form name="upload-files" encType="multipart/form-data" hidden={{ portfolio: portfolioId }}>
          {refused?.map(({ fileName, cause }) => (
            <Notice key={fileName} tone="error" title={fileName} className="wrap-anywhere">
              {cause}
            </Notice>
          ))}
          <DropZone />
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p className="text-[0.8125rem] text-faint">
              CSV ou xlsx, {MAX_FILE_BYTES / 1e6} Mo par envoi et {formatNumber(MAX_ROWS)} lignes
              par fichier. Le comptant seulement, pas les futures.
            </p>
            <Submit pendingLabel="Lecture...">Voir l'aperçu</Submit>
          </div>
        </Form>
      </CardBody>
    </Card>
  );
}

/** The native field fills the zone, so a drop works without a script. With one, it is sent at once. */
function DropZone(): ReactElement {
  const { control, error } = useField("files", false);
  const { isPending } = useContext(FormContext);
  const look = useHydrated()
    ? "opacity-0"
    : "pt-54 sm:pt-44 text-center text-muted text-sm file:mr-3 file:text-accent";
  return (
    <div>
      <div className="relative h-64 sm:h-56 rounded-xl border border-line-strong border-dashed bg-canvas hover:border-accent has-focus-visible:outline-2 has-focus-visible:outline-accent">
        <label
          htmlFor={control.id}
          className="flex h-full flex-col items-center justify-center gap-2 px-4 pb-6 text-center"
        >
          <FileUp className="size-6 text-accent" />
          <span className="font-medium">
            {isPending
              ? "Lecture en cours..."
              : "Déposez vos fichiers ici, ou cliquez pour les choisir"}
          </span>
          <span className="max-w-lg text-muted text-sm">{EXCHANGES}, ou votre propre tableau.</span>
        </label>
        <input
          {...control}
          type="file"
          multiple
          accept=".csv,.tsv,.txt,.xlsx"
          onChange={({ target }) => target.files?.length && target.form?.requestSubmit()}
          className={`absolute inset-0 size-full cursor-pointer px-4 ${look}`}
        />
      </div>
      {error && (
        <p id={`${control.id}-error`} className="mt-2 text-danger text-sm">
          {error}
        </p>
      )}
    </div>
  );
}
