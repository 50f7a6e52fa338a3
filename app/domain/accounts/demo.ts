export const DEMO_HOURS = 24;

/** Reserved by RFC 2606: nobody can own an address there. */
const DEMO_DOMAIN = "@demo.invalid";

export function demoAddress(userId: string): string {
  return `demo-${userId.slice(0, 8)}${DEMO_DOMAIN}`;
}

export function isDemoAddress(email: string): boolean {
  return email.endsWith(DEMO_DOMAIN);
}
