import type { ReactElement, ReactNode } from "react";
import type { SearchedSheet as Searched } from "~/services/reports/search-sheet";
import { PageLinks } from "~/ui/page-links";
import { SearchForm } from "~/ui/search-form";
import { SheetCard } from "./sheet-card";

type Props = { found: Searched; label: string; hidden: Record<string, string>; chart?: ReactNode };

/** A sheet that can grow long. Its CSV always holds every row. */
export function SearchedSheet({ found, label, hidden, chart }: Props): ReactElement {
  const { sheet, search, totalRows, page, hasNext } = found;
  const form = (
    <div className="max-w-full print:hidden">
      <SearchForm label={label} search={search} hidden={hidden} />
    </div>
  );
  return (
    <SheetCard
      sheet={sheet}
      chart={chart}
      actions={totalRows > 0 && form}
      footer={<PageLinks page={page} hasNext={hasNext} />}
    />
  );
}
