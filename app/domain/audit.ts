export type AuditAction =
  | "account.confirmed"
  | "account.signed-in"
  | "account.password-changed"
  | "account.profile-changed"
  | "account.preferences-changed"
  | "api-key.created"
  | "api-key.revoked"
  | "plan.granted"
  | "role.assigned"
  | "role.removed"
  | "settings.changed";
