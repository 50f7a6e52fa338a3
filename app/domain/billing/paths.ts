export const BILLING_PATH = "/dashboard/settings/billing";

export const REQUEST_PATHS = { cancellation: "/resiliation", withdrawal: "/retractation" } as const;

/** The receipt of a request. Its token is all that it takes to read and to confirm it. */
export function receiptPath(token: string): string {
  return `/demande/${token}`;
}
