export const SIGN_IN_FAILURES = ["unknown-address", "password", "code", "suspended"] as const;
export type SignInFailure = (typeof SIGN_IN_FAILURES)[number];
