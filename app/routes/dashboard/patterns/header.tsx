import type { ReactElement } from "react";
import { PATTERN_NAMES } from "~/domain/patterns/catalogue";
import { Badge } from "~/ui/badge";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";

export function PatternsHeader({ current }: { current: "recent" | "catalogue" }): ReactElement {
  const tabs = [
    { to: "/dashboard/patterns", label: "Figures récentes", current: current === "recent" },
    { to: "/dashboard/patterns/catalogue", label: "Catalogue", current: current === "catalogue" },
  ];
  return (
    <PageHeader
      title={
        <>
          Pattern Detection{" "}
          <Badge tone="accent" className="align-middle tracking-normal">
            Beta
          </Badge>
        </>
      }
      description={`${PATTERN_NAMES.length} figures, repérées à la clôture de chaque bougie, avec ce qu'elles ont donné par le passé.`}
      actions={<Tabs label="Pattern Detection" tabs={tabs} />}
    />
  );
}
