import { expect } from "vitest";
import { meter } from "./meter";
import { addressesFor, callerOf, PAGES, type Page } from "./pages";
import { tablesScanned } from "./scans";
import { request, type Town } from "./town";

export type Surveyed = Page & { roundTrips: number; read: number; scanned: string[] };

/** Steps of a sign-in or a reset, which send a visitor who has not begun it back to its start. */
const REDIRECTED = ["/auth/two-factor", "/reset-password", "/reset-password/done"];

/** What each page asks of the database, the first time that it is opened. */
export async function surveyPages(town: Town): Promise<Surveyed[]> {
  const member = town.regulars[0];
  const addressOf = addressesFor(town, member);
  const surveyed: Surveyed[] = [];
  for (const page of PAGES) {
    const { roundTrips, read, issued } = await meter(async () => {
      const { status } = await request(town, callerOf(page, town, member), addressOf(page));
      expect(status, page.route).toBe(statusOf(page));
    });
    const scanned = page.area === "member" ? issued.flatMap((one) => tablesScanned(town, one)) : [];
    surveyed.push({ ...page, roundTrips, read, scanned });
  }
  return surveyed;
}

export function statusOf({ route }: Page): number {
  if (route.endsWith("*")) return 404;
  return REDIRECTED.includes(route) ? 302 : 200;
}
