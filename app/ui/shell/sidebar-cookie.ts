import { COOKIE_DAYS } from "~/domain/cookie-lifetimes";

export type SidebarState = "expanded" | "collapsed";

export const SIDEBAR_COOKIE = "vigie_sidebar";

const LIFETIME_SECONDS = COOKIE_DAYS.sidebar * 24 * 60 * 60;

/** For `document.cookie` and `Set-Cookie` alike: a script could not replace an HttpOnly cookie. */
export function sidebarCookie(state: SidebarState): string {
  return `${SIDEBAR_COOKIE}=${state}; Path=/; Max-Age=${LIFETIME_SECONDS}; SameSite=Lax`;
}
