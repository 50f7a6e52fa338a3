export const ROLES = ["admin", "moderator", "user"] as const;
export type Role = (typeof ROLES)[number];

/** An admin counts as a moderator. */
export function hasRole(held: readonly Role[], wanted: Role): boolean {
  return held.includes(wanted) || (wanted === "moderator" && held.includes("admin"));
}
