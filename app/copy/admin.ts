import type { SignInFailure } from "~/domain/accounts/sign-in-failures";
import type { AuditAction } from "~/domain/audit";
import { PLAN_IDS, PLANS } from "~/domain/plans";
import type { Settings } from "~/domain/settings";
import { ROLE_NAMES } from "./accounts";
import { MODE_NAMES } from "./bots/modes";
import { JOB_NAMES } from "./database/jobs";
import { SCOPE_NAMES } from "./members";

export const ADMIN = {
  unknownMember: "Ce compte n'existe pas, ou n'est pas encore confirmé.",
  lastAdmin:
    "Impossible de retirer le dernier administrateur. Nommez d'abord un autre administrateur.",
  roleAssigned: "Rôle attribué",
  roleRemoved: "Rôle retiré",
  planGranted: "Offre accordée",
  planWithdrawn: "Offre retirée",
  noGrant: "Aucune offre n'a été accordée à ce compte.",
  suspended: "Compte suspendu",
  reinstated: "Compte rétabli",
  sessionsEnded: "Sessions fermées",
  twoFactorsReset: "Double authentification réinitialisée",
  erased: "Compte effacé",
  notOnYourself: "Cette action ne s'applique pas à votre propre compte. Passez par votre profil.",
  retypeAddress: "Recopiez exactement l'adresse du compte à effacer.",
  ownTwoFactorsFirst: "Activez d'abord la double authentification sur votre propre compte.",
  siteNameCharacters:
    "Le nom ne peut contenir que des lettres, des chiffres, des espaces et & ' . -",
  settingsSaved: "Réglages enregistrés",
};

export const AUDIT_ACTIONS: Record<AuditAction, string> = {
  "account.confirmed": "Compte confirmé",
  "account.signed-in": "Connexion",
  "account.password-changed": "Mot de passe modifié",
  "account.profile-changed": "Profil modifié",
  "account.preferences-changed": "Préférences modifiées",
  "account.email-change-asked": "Changement d'adresse demandé",
  "account.email-change-cancelled": "Changement d'adresse annulé",
  "account.email-changed": "Adresse email modifiée",
  "account.sessions-ended": "Sessions fermées",
  "account.suspended": "Compte suspendu",
  "account.recovered": "Accès administrateur rétabli en ligne de commande",
  "account.reinstated": "Compte rétabli",
  "account.exported": "Données exportées",
  "account.erased": "Compte effacé",
  "two-factor.enabled": "Double authentification activée",
  "two-factor.disabled": "Double authentification désactivée",
  "two-factor.reset": "Double authentification réinitialisée",
  "two-factor.codes-renewed": "Codes de secours renouvelés",
  "two-factor.recovery-used": "Code de secours utilisé",
  "api-key.created": "Clé d'API créée",
  "api-key.revoked": "Clé d'API révoquée",
  "community.readmitted": "Suspension de la communauté levée",
  "community.suspended": "Membre suspendu de la communauté",
  "post.hidden": "Message masqué",
  "post.restored": "Message rétabli",
  "report.dismissed": "Signalement classé",
  "course.created": "Formation créée",
  "course.deleted": "Formation supprimée",
  "course.edited": "Formation modifiée",
  "course.moved": "Formation déplacée",
  "course.published": "Formation publiée",
  "course.withdrawn": "Formation dépubliée",
  "agent.holdings-allowed": "Lecture des portefeuilles permise à l'agent",
  "agent.holdings-forbidden": "Lecture des portefeuilles coupée pour l'agent",
  "agent.holdings-shared": "Accord donné pour le modèle de langage",
  "agent.holdings-kept": "Accord retiré pour le modèle de langage",
  "agent.instructions-changed": "Instructions d'un spécialiste modifiées",
  "agent.instructions-restored": "Instructions d'un spécialiste rétablies",
  "agent.specialist-changed": "Spécialiste réglé",
  "bots.stopped": "Tous les bots arrêtés",
  "bots.restarted": "Arrêt général des bots levé",
  "bots.mode-changed": "Mode de trading modifié",
  "bots.webhooks-allowed": "Webhooks d'ordres activés",
  "bots.webhooks-forbidden": "Webhooks d'ordres coupés",
  "strategy.published": "Stratégie publiée",
  "strategy.withdrawn": "Stratégie retirée",
  "strategy.restored": "Stratégie proposée à nouveau",
  "endpoint.connected": "Webhook sortant enregistré",
  "endpoint.rotated": "Secret du webhook sortant renouvelé",
  "endpoint.removed": "Webhook sortant retiré",
  "affiliate.payee-changed": "Coordonnées de versement modifiées",
  "affiliate.rate-set": "Taux d'un affilié modifié",
  "affiliate.case-approved": "Parrainage suspect accepté",
  "affiliate.case-rejected": "Parrainage suspect refusé",
  "payout.created": "Lot de versements créé",
  "payout.paid": "Lot de versements payé",
  "payout.cancelled": "Lot de versements annulé",
  "subscription.resumed": "Abonnement repris",
  "feed.added": "Flux ajouté",
  "feed.disabled": "Flux désactivé",
  "feed.enabled": "Flux activé",
  "feed.removed": "Flux supprimé",
  "webhook.created": "Source de webhook créée",
  "webhook.renewed": "Secret de webhook renouvelé",
  "webhook.revoked": "Secret de webhook révoqué",
  "webhook.replayed": "Webhook rejoué",
  "webhook.withdrawn": "Webhook retiré du Live Tracker",
  "job.retried": "Tâche relancée",
  "job.dismissed": "Tâche abandonnée écartée",
  "job.kind-dismissed": "Tâches d'un même type écartées",
  "database.measured": "Base de données mesurée",
  "usage.counted": "Statistiques actualisées",
  "plan.granted": "Offre accordée",
  "plan.withdrawn": "Offre accordée retirée",
  "role.assigned": "Rôle attribué",
  "role.removed": "Rôle retiré",
  "settings.changed": "Réglages modifiés",
};

export const SETTINGS_SECTIONS: Record<keyof Settings, string> = {
  agent: "Agent IA",
  accounts: "Comptes",
  affiliate: "Affiliation",
  brand: "Marque",
  figures: "Chiffres publics",
  security: "Sécurité de l'équipe",
  bots: "Bots",
  modelBudget: "Budget du modèle de langage",
  specialists: "Spécialistes",
  tradingModes: "Modes de trading",
  commissions: "Commissions",
  community: "Communauté",
  support: "Support",
  company: "Société et mentions légales",
};

export const SIGN_IN_FAILURE_NAMES: Record<SignInFailure, string> = {
  "unknown-address": "Adresse sans compte",
  password: "Mot de passe incorrect",
  code: "Code incorrect",
  suspended: "Compte suspendu",
};

const AUDIT_DETAILS: Record<string, string> = {
  ...ROLE_NAMES,
  ...SCOPE_NAMES,
  ...MODE_NAMES,
  ...JOB_NAMES,
  ...SETTINGS_SECTIONS,
  ...Object.fromEntries(PLAN_IDS.map((plan) => [plan, PLANS[plan].name])),
};

export function describeAuditDetail(detail: string): string {
  return AUDIT_DETAILS[detail] ?? detail;
}
