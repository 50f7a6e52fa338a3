import type { ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { Notice } from "~/ui/notice";

export function NeedsPlan(): ReactElement {
  return <Notice>{ACCESS.needsPlan("books")}</Notice>;
}
