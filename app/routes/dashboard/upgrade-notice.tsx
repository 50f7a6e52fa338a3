import type { ReactElement, ReactNode } from "react";
import { ACCESS } from "~/copy/access";
import type { Feature } from "~/domain/plans";
import { Notice } from "~/ui/notice";
import { TextLink } from "~/ui/text-link";

export function UpgradeNotice(props: { feature: Feature; children?: ReactNode }): ReactElement {
  return (
    <Notice>
      {ACCESS.needsPlan(props.feature)} {props.children}{" "}
      <TextLink to="/dashboard/settings/billing">Voir les offres</TextLink>
    </Notice>
  );
}
