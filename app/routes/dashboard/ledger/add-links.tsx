import { Plus, Upload } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "~/ui/button";
import { importPathOf } from "../imports/paths";
import { pathOf } from "./paths";

export function AddLinks({ portfolioId }: { portfolioId: string }): ReactElement {
  return (
    <div className="flex flex-wrap justify-center gap-2">
      <ButtonLink to={pathOf("newEntry", portfolioId)} variant="secondary">
        <Plus />
        Saisir une opération
      </ButtonLink>
      <ButtonLink to={importPathOf(portfolioId)}>
        <Upload />
        Importer
      </ButtonLink>
    </div>
  );
}
