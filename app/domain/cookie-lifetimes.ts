/** In days. The privacy page quotes these figures. */
export const COOKIE_DAYS = {
  session: 30,
  device: 180,
  signUp: 7,
  keptReferral: 30,
  sidebar: 7,
} as const;
