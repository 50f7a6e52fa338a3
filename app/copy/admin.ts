import type { AuditAction } from "~/domain/audit";
import { PLAN_IDS, PLANS } from "~/domain/plans";
import type { Settings } from "~/domain/settings";
import { ROLE_NAMES } from "./accounts";
import { SCOPE_NAMES } from "./members";

export const ADMIN = {
  unknownMember: "Ce compte n'existe pas, ou n'est pas encore confirmé.",
  lastAdmin:
    "Impossible de retirer le dernier administrateur. Nommez d'abord un autre administrateur.",
  roleAssigned: "Rôle attribué",
  roleRemoved: "Rôle retiré",
  planGranted: "Offre accordée",
  settingsSaved: "Réglages enregistrés",
};

export const AUDIT_ACTIONS: Record<AuditAction, string> = {
  "account.confirmed": "Compte confirmé",
  "account.signed-in": "Connexion",
  "account.password-changed": "Mot de passe modifié",
  "account.profile-changed": "Profil modifié",
  "account.preferences-changed": "Préférences modifiées",
  "api-key.created": "Clé d'API créée",
  "api-key.revoked": "Clé d'API révoquée",
  "feed.added": "Flux ajouté",
  "feed.disabled": "Flux désactivé",
  "feed.enabled": "Flux activé",
  "feed.removed": "Flux supprimé",
  "webhook.created": "Source de webhook créée",
  "webhook.renewed": "Secret de webhook renouvelé",
  "webhook.revoked": "Secret de webhook révoqué",
  "webhook.replayed": "Webhook rejoué",
  "webhook.withdrawn": "Webhook retiré du Live Tracker",
  "plan.granted": "Offre accordée",
  "role.assigned": "Rôle attribué",
  "role.removed": "Rôle retiré",
  "settings.changed": "Réglages modifiés",
};

export const SETTINGS_SECTIONS: Record<keyof Settings, string> = {
  accounts: "Comptes",
  affiliate: "Affiliation",
  company: "Société et mentions légales",
};

const AUDIT_DETAILS: Record<string, string> = {
  ...ROLE_NAMES,
  ...SCOPE_NAMES,
  ...SETTINGS_SECTIONS,
  ...Object.fromEntries(PLAN_IDS.map((plan) => [plan, PLANS[plan].name])),
};

export function describeAuditDetail(detail: string): string {
  return AUDIT_DETAILS[detail] ?? detail;
}
