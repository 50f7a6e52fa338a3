import type { ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { BILLING_PATH } from "~/domain/billing/paths";
import { TextLink } from "./text-link";

/** Follows any text that says what a plan lacks. */
export function PlansLink(): ReactElement {
  return <TextLink to={BILLING_PATH}>{ACCESS.seePlans}</TextLink>;
}
