import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { Pager } from "./pager";

/** The pager of a list that reads `?page=`. Other parameters, such as a search, are kept. */
export function PageLinks({ page, hasNext }: { page: number; hasNext: boolean }): ReactElement {
  const [current] = useSearchParams();

  function addressOf(target: number): string {
    const parameters = new URLSearchParams(current);
    parameters.set("page", String(target));
    return `?${parameters}`;
  }

  return (
    <Pager
      previous={page > 1 ? addressOf(page - 1) : null}
      next={hasNext ? addressOf(page + 1) : null}
    >
      Page {page}
    </Pager>
  );
}
