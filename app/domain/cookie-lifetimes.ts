/** Every cookie that the server keeps. The legal page must describe each, or it does not compile. */
export type CookieName =
  "session" | "device" | "challenge" | "sign_up" | "flash" | "referral" | "onboarding";

/** In days. The legal page quotes these figures. */
export const COOKIE_DAYS = {
  session: 30,
  device: 180,
  signUp: 7,
  keptReferral: 30,
  sidebar: 7,
} as const;
