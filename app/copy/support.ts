import type { SupportTerms } from "~/domain/settings";
import { type AnnouncementStatus, MAX_PUBLISHED } from "~/domain/support/announcements";
import { inboxPath, type RequestStatus, ticketPath } from "~/domain/support/requests";
import type { NotificationContent } from "./notifications";

export const SUPPORT = {
  unknownRequest: "Cette demande n'existe pas.",
  threadFull: "Cette conversation est trop longue. Poursuivez dans une nouvelle demande.",
  opened: "Demande envoyée",
  posted: "Message envoyé",
  answered: "Réponse enregistrée : l'email part dans un instant",
  closed: "Demande fermée",
  reopened: "Demande rouverte",
  priority:
    "Votre offre inclut le support prioritaire : vos demandes passent en tête de notre file.",
};

export const STATUS_FOR_MEMBER: Record<RequestStatus, string> = {
  open: "En attente du support",
  answered: "Réponse reçue",
  closed: "Fermée",
};

export const STATUS_FOR_STAFF: Record<RequestStatus, string> = {
  open: "À traiter",
  answered: "Répondu",
  closed: "Fermé",
};

export const SUPPORT_NOTICES = {
  waiting: (id: string): NotificationContent => ({
    title: "Une demande attend le support",
    body: "Un membre a écrit depuis son espace.",
    path: inboxPath("ticket", id),
  }),
  answered: (id: string): NotificationContent => ({
    title: "Le support vous a répondu",
    body: "Sa réponse est dans votre demande.",
    path: ticketPath(id),
  }),
  closed: (id: string): NotificationContent => ({
    title: "Votre demande a été fermée",
    body: "Si elle n'est pas résolue, un nouveau message la rouvre.",
    path: ticketPath(id),
  }),
};

export function describeSupportTerms(terms: SupportTerms, isPriority: boolean): string[] {
  const delay = (isPriority && terms.priorityDelay) || terms.delay;
  return [
    ...(isPriority ? [SUPPORT.priority] : []),
    ...(terms.hours ? [`Horaires : ${terms.hours}.`] : []),
    ...(delay ? [`Nous répondons sous ${delay}.`] : []),
  ];
}

export const ANNOUNCEMENTS = {
  unknown: "Cette annonce n'existe pas.",
  tooMany: `${MAX_PUBLISHED} annonces sont déjà publiées. Retirez-en une d'abord.`,
  isPublished: "Retirez cette annonce avant de la supprimer.",
  created: "Brouillon enregistré",
  published: "Annonce publiée",
  withdrawn: "Annonce retirée",
  deleted: "Annonce supprimée",
};

export const ANNOUNCEMENT_STATUS_NAMES: Record<AnnouncementStatus, string> = {
  draft: "Brouillon",
  published: "Publiée",
  withdrawn: "Retirée",
};
