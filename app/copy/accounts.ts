import type { Role } from "~/domain/accounts/roles";

export const ACCOUNTS = {
  wrongCredentials: "Email ou mot de passe incorrect",
  alreadyRegistered: "Un compte existe déjà avec cette adresse email",
  signedUp: "Compte créé avec succès ! Vérifiez votre email pour confirmer votre inscription.",
  signUpsClosed: "Les inscriptions sont fermées pour le moment.",
  notConfirmed:
    "Votre adresse email n'est pas encore confirmée. Ouvrez le lien reçu par email, ou demandez-en un nouveau.",
  confirmationResent:
    "Si une inscription attend sa confirmation à cette adresse, un nouveau lien vient de partir.",
  confirmed: "Adresse confirmée. Bienvenue !",
  adminInitialised: "🎉 Compte administrateur initialisé !",
  deadConfirmationLink:
    "Ce lien de confirmation a expiré, a déjà servi ou a été remplacé par une inscription plus récente.",
  passwordNeededHere:
    "Ce navigateur n'est pas celui de l'inscription : choisissez ici le mot de passe du compte.",
  resetSent:
    "Un email de réinitialisation a été envoyé à votre adresse email. Vérifiez votre boîte de réception.",
  deadResetLink: "Ce lien de réinitialisation a expiré ou a déjà servi. Demandez-en un nouveau.",
  checkingResetLink: "Vérification du lien de réinitialisation...",
  passwordUpdated: "Votre mot de passe a été mis à jour avec succès !",
  passwordsDiffer: "Les mots de passe ne correspondent pas",
  currentPasswordNeeded: "Saisissez votre mot de passe actuel.",
  wrongCurrentPassword: "Ce n'est pas votre mot de passe actuel.",
  passwordTooShort: (min: number): string =>
    `Le mot de passe doit contenir au moins ${min} caractères`,
  useLatestLink: "Le dernier lien reçu par email reste valable.",
  resetInstead: "Vous pouvez aussi entrer tout de suite par « Mot de passe oublié ».",
  suspended:
    "Ce compte est suspendu. Pour en connaître la raison ou la contester, écrivez-nous depuis la page Contact.",
  signedOut: "Vous êtes déconnecté.",
  defaultPortfolio: "Portfolio Principal",
};

export const ROLE_NAMES: Record<Role, string> = {
  admin: "Administrateur",
  moderator: "Modérateur",
  user: "Utilisateur",
};
