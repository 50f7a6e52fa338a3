import type { ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { Notice } from "~/ui/notice";
import { PlansLink } from "~/ui/plans-link";

export function NeedsPlan(): ReactElement {
  return (
    <Notice>
      {ACCESS.needsPlan("books")} <PlansLink />
    </Notice>
  );
}
