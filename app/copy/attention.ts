import type { Outage } from "~/domain/markets/providers";
import type { CompanyDetail } from "~/domain/settings";
import { COMPANY_LABELS } from "./company";
import { plural } from "./format";
import { describeOutage } from "./providers";

/** Something for an admin to do, and the page where it is done. */
export interface Attention {
  /** `error` harms members for as long as it lasts; `warning` waits for a person. */
  tone: "error" | "warning";
  title: string;
  detail: string;
  to: string;
}

export interface Backlog {
  failingNewsFeeds: number;
  deadJobs: number;
  delayedMails: number;
  failedMails: number;
  pendingRequests: number;
  openTickets: number;
  openMessages: number;
  openReports: number;
  suspectReferrals: number;
}

export interface AttentionFacts extends Backlog {
  areJobsStopped: boolean;
  mismatchedMigrations: number;
  outages: Outage[];
  staleMarkets: string[];
  missingDetails: CompanyDetail[];
  lacksPayments: boolean;
}

export const FAILED_MAIL_DAYS = 7;
const MAX_NAMED = 10;

/** The most pressing first. */
export function listAttention(facts: AttentionFacts): Attention[] {
  return [...breakdowns(facts), ...waitingPeople(facts), ...missingSettings(facts)].filter(
    (line) => line !== false,
  );
}

function breakdowns(facts: AttentionFacts): (Attention | false)[] {
  const {
    outages,
    staleMarkets: stale,
    failingNewsFeeds,
    deadJobs,
    delayedMails,
    failedMails,
  } = facts;
  return [
    facts.areJobsStopped && {
      tone: "error",
      title: "Les tâches planifiées sont à l'arrêt",
      detail: "Prix, alertes et bots attendent. Vérifiez le cron et les files d'attente du Worker.",
      to: "/status",
    },
    facts.mismatchedMigrations > 0 && {
      tone: "error",
      title: "La base et le site ne sont pas à la même version",
      detail: `${plural(facts.mismatchedMigrations, "migration")} d'écart.`,
      to: "/admin/database/migrations",
    },
    outages.length > 0 && {
      tone: "error",
      title: "Une source de prix est en panne",
      detail: `${outages.map(describeOutage).join(" ")} L'appel est retenté automatiquement.`,
      to: "/admin/dashboard#feeds",
    },
    stale.length > 0 && {
      tone: "error",
      title: plural(stale.length, "marché périmé", "marchés périmés"),
      detail: `Leur dernière bougie horaire manque : ${stale.slice(0, MAX_NAMED).join(", ")}${stale.length > MAX_NAMED ? "…" : "."}`,
      to: "/admin/dashboard#feeds",
    },
    delayedMails > 0 && {
      tone: "error",
      title: `${plural(delayedMails, "email")} en attente`,
      detail:
        "L'envoi est retenté automatiquement. Si cela dure, vérifiez RESEND_API_KEY et MAIL_FROM.",
      to: "/admin/notifications/outbox?show=pending",
    },
    deadJobs > 0 && {
      tone: "warning",
      title: plural(deadJobs, "tâche abandonnée", "tâches abandonnées"),
      detail: "Toutes les tentatives ont échoué. À relancer ou à écarter.",
      to: "/admin/database/jobs",
    },
    failedMails > 0 && {
      tone: "warning",
      title: `${plural(failedMails, "email abandonné", "emails abandonnés")} en ${FAILED_MAIL_DAYS} jours`,
      detail: "Le service d'envoi a refusé l'adresse, ou est resté injoignable trois jours.",
      to: "/admin/notifications/outbox?show=failed",
    },
    failingNewsFeeds > 0 && {
      tone: "warning",
      title: `${plural(failingNewsFeeds, "source")} du Live Tracker en panne`,
      detail: "Plusieurs lectures de suite ont échoué.",
      to: "/admin/intelligence-webhooks",
    },
  ];
}

function waitingPeople(facts: AttentionFacts): (Attention | false)[] {
  const { pendingRequests, openTickets, openMessages, openReports, suspectReferrals } = facts;
  return [
    pendingRequests > 0 && {
      tone: "warning",
      title: `${plural(pendingRequests, "demande")} de résiliation en attente`,
      detail: "L'exécution chez Stripe est retentée jusqu'à ce qu'elle aboutisse.",
      to: "/admin/finances/requests",
    },
    openTickets > 0 && {
      tone: "warning",
      title: plural(openTickets, "ticket ouvert", "tickets ouverts"),
      detail: "Des membres attendent une réponse.",
      to: "/admin/notifications",
    },
    openMessages > 0 && {
      tone: "warning",
      title: `${plural(openMessages, "message")} sans réponse`,
      detail: "Depuis la page Contact.",
      to: "/admin/notifications",
    },
    openReports > 0 && {
      tone: "warning",
      title: `${plural(openReports, "signalement")} à examiner`,
      detail: "Des messages ou des profils de la communauté.",
      to: "/dashboard/moderation",
    },
    suspectReferrals > 0 && {
      tone: "warning",
      title: plural(suspectReferrals, "parrainage suspect", "parrainages suspects"),
      detail: "Aucune commission n'est due avant votre décision.",
      to: "/admin/affiliate/cases",
    },
  ];
}

function missingSettings({ missingDetails, lacksPayments }: AttentionFacts): (Attention | false)[] {
  const labels = missingDetails.map((detail) => COMPANY_LABELS[detail]);
  return [
    labels.length > 0 && {
      tone: "warning",
      title: "Les mentions légales sont incomplètes",
      detail: `La loi les exige avant l'ouverture au public. Il manque : ${labels.join(" ; ")}.`,
      to: "/admin/settings#company",
    },
    lacksPayments && {
      tone: "warning",
      title: "Les paiements ne sont pas configurés",
      detail: "Sans STRIPE_SECRET_KEY, personne ne peut s'abonner.",
      to: "/admin/settings#services",
    },
  ];
}
