import type { NotificationContent } from "./notifications";

export const TWO_FACTORS = {
  codeLabel: "Code de double authentification",
  codeHint: "Les 6 chiffres de votre application, ou un code de secours.",
  codeNeeded: "Saisissez le code de votre application, ou un code de secours.",
  wrongCode: "Ce code est incorrect. Vérifiez que l'heure de votre téléphone est juste.",
  usedCode: "Ce code a déjà servi. Attendez le suivant.",
  wrongRecoveryCode:
    "Ce n'est ni un code à 6 chiffres, ni un de vos codes de secours encore valables.",
  unreadableSecret:
    "Les codes de votre application ne sont plus reconnus. Utilisez un code de secours.",
  useRecoveryCode: "Un code de secours fonctionne toujours.",
  challengeExpired: "La vérification a expiré. Saisissez de nouveau votre mot de passe.",
  alreadyOn: "La double authentification est déjà activée.",
  notOn: "La double authentification n'est pas activée sur ce compte.",
  notStarted: "Cette configuration n'est plus en cours. Rechargez la page pour recommencer.",
  disabled: "Double authentification désactivée",
  neededForStaff: "Activez la double authentification pour retrouver vos droits d'équipe.",
};

export const RECOVERY_CODE_USED: NotificationContent = {
  title: "Un code de secours a servi",
  body: "Ce n'était pas vous ? Changez de mot de passe, puis renouvelez vos codes.",
  path: "/dashboard/profile/two-factor",
};

export const EMAIL_CHANGE = {
  same: "C'est déjà l'adresse de votre compte.",
  asked: "Un lien de confirmation est parti à la nouvelle adresse",
  cancelled: "Changement d'adresse annulé",
  done: "Votre adresse email a été modifiée",
  deadLink:
    "Ce lien a expiré, a déjà servi ou a été annulé. Refaites la demande dans votre profil.",
};

export const SESSIONS = {
  device: (browser?: string, system?: string): string | null =>
    [browser, system].filter(Boolean).join(" sur ") || null,
  unknownDevice: "Appareil inconnu",
  unknown: "Cette session est déjà fermée.",
  ended: "Session fermée",
  othersEnded: "Vos autres sessions sont fermées",
};

export const ERASURE = {
  notAccepted: "Cochez la case pour confirmer la suppression.",
  lastAdmin:
    "Le dernier administrateur ne peut pas supprimer son compte. Nommez d'abord un autre administrateur.",
  done: "Votre compte et vos données ont été effacés.",
};
