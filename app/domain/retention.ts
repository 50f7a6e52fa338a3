/** How long what is no longer in use is kept. The privacy page quotes these figures. */
export const RETENTION_DAYS = {
  unconfirmedSignUp: 7,
  settledMail: 30,
  /** No longer than `settledMail`: the log reads an email's state in the outbox. */
  alertFiring: 30,
  webhookMessage: 30,
  deadJob: 30,
  modelRun: 90,
  failedSignIn: 30,
  stripeEvent: 30,
  unconfirmedRequest: 90,
  contractRequest: 5 * 365,
  /** A trigger refuses to delete an entry sooner: a shorter period needs a migration. */
  auditEntry: 365,
  contactMessage: 3 * 365,
} as const;
