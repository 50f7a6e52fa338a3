/** What the rows of a file go under when neither it nor its member names an account. */
export const UNNAMED_ACCOUNTS = { koinly: "Koinly", mapped: "Import" } as const;

/** Such a name may stand for several real accounts. */
export function isUnnamed(account: string): boolean {
  return Object.values<string>(UNNAMED_ACCOUNTS).includes(account);
}
