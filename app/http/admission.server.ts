import { COOKIE_DAYS } from "~/domain/cookie-lifetimes";
import type { Admission } from "~/services/accounts/admit.server";
import type { CookieJar } from "./cookies.server";

export function rememberAdmission(cookies: CookieJar, admission: Admission): void {
  cookies.set("session", admission.sessionToken, COOKIE_DAYS.session);
  cookies.set("device", admission.deviceToken, COOKIE_DAYS.device);
  // These only served to reach an account.
  cookies.delete("challenge");
  cookies.delete("referral");
  cookies.delete("onboarding");
}
