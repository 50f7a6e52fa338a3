export const API_SCOPES = ["read", "write"] as const;
export type ApiScope = (typeof API_SCOPES)[number];

/** `write` includes `read`. */
export function coversScope(held: ApiScope, wanted: ApiScope): boolean {
  return held === "write" || wanted === "read";
}
