/** How long what is no longer in use is kept. The privacy page quotes these figures. */
export const RETENTION_DAYS = {
  unconfirmedSignUp: 7,
  settledMail: 30,
  deadJob: 30,
  auditEntry: 365,
  contactMessage: 3 * 365,
} as const;
