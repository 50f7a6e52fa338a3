import type { ReactElement } from "react";
import { COMPANY_LABELS } from "~/copy/company";
import type { CompanyDetail } from "~/domain/settings";
import { Notice } from "~/ui/notice";
import { TextLink } from "~/ui/text-link";

export function MissingDetails({ details }: { details: CompanyDetail[] }): ReactElement | null {
  if (details.length === 0) return null;
  return (
    <Notice tone="warning" title="Les mentions légales sont incomplètes">
      La loi les exige avant l'ouverture au public. Il manque :{" "}
      {details.map((detail) => COMPANY_LABELS[detail]).join(" ; ")}.{" "}
      <TextLink to="/admin/settings#company">Compléter</TextLink>
    </Notice>
  );
}
