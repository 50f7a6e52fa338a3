import type { Role } from "~/domain/accounts/roles";
import { PLANS, type PlanId, TRIAL } from "~/domain/plans";
import { ROLE_NAMES } from "./accounts";
import { plural } from "./format";

export interface NotificationContent {
  title: string;
  body: string;
  /** The page that it opens. */
  path: string;
}

export const NOTIFICATIONS = {
  trialStarted: {
    title: `Votre essai ${PLANS[TRIAL.plan].name} a commencé`,
    body: `Vous en profitez pendant ${TRIAL.days} jours, sans carte bancaire. Réglez votre devise et votre risque par trade dans les paramètres.`,
    path: "/dashboard/settings",
  },
  contactMessage: {
    title: "Nouveau message de contact",
    body: "Un visiteur a écrit depuis la page Contact.",
    path: "/admin/notifications",
  },
  roleAssigned: (role: Role): NotificationContent => ({
    title: `Rôle attribué : ${ROLE_NAMES[role]}`,
    body: "Un administrateur a modifié les rôles de votre compte.",
    path: "/dashboard/profile",
  }),
  planGranted: (plan: PlanId, days: number): NotificationContent => ({
    title: `L'offre ${PLANS[plan].name} vous est offerte`,
    body: `Vous en profitez pendant ${plural(days, "jour")}.`,
    path: "/dashboard/settings",
  }),
};
