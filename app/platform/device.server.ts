import Bowser from "bowser";
import { SESSIONS } from "~/copy/account-control";

/** Longer than any browser's, and short enough for the parser's regular expressions. */
const MAX_USER_AGENT_LENGTH = 400;
const MAX_NAME_LENGTH = 40;

export function describeDevice(userAgent: string): string | null {
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent.slice(0, MAX_USER_AGENT_LENGTH));
  return SESSIONS.device(browser.name?.slice(0, MAX_NAME_LENGTH), os.name);
}
