import type { SignInFailure } from "~/domain/accounts/sign-in-failures";
import type { Settings } from "~/domain/settings";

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
