import type { CommissionTerms, EntryKind, EntryStatus } from "~/domain/affiliate/commission";
import type { Decision, Suspicion } from "~/domain/affiliate/self-referral";
import { BPS_IN_WHOLE } from "~/domain/billing/amounts";
import { formatPercent, plural } from "./format";
import type { NotificationContent } from "./notifications";

export const AFFILIATE = {
  badCode: "Un code compte de 3 à 32 lettres sans accent, chiffres ou tirets.",
  takenCode: "Ce code est déjà pris. Choisissez-en un autre.",
  reservedCode: "Ce code pourrait passer pour celui de Vigie. Choisissez-en un autre.",
  tooManyCodes: (max: number): string =>
    `Vous avez déjà ${max} codes. Vous pouvez reprendre l'un des anciens.`,
  codeChosen: "Code enregistré. Vos anciens liens fonctionnent toujours.",
  takenCampaign: "Vous avez déjà une campagne de ce nom.",
  tooManyCampaigns: (max: number): string => `Vous avez atteint la limite de ${max} campagnes.`,
  campaignCreated: "Campagne créée",
  badIban: "Cet IBAN n'est pas valide : vérifiez chaque caractère.",
  payeeSaved: "Coordonnées de versement enregistrées",
  unknownAffiliate: "Aucun compte confirmé n'a cette adresse.",
  rateSaved: "Taux enregistré",
  unknownCase: "Ce cas n'existe pas.",
  caseDecided: "Décision enregistrée. Les commissions suivent dans un instant.",
  nothingPayable: "Aucune commission n'est à verser pour l'instant.",
  batchCreated: "Lot créé. Téléchargez-le, faites les virements, puis marquez-le payé.",
  batchClosed: "Ce lot est déjà payé, ou a été annulé.",
  batchPaid: "Lot marqué payé",
  batchCancelled: "Lot annulé. Ses commissions sont de nouveau à verser.",
};

export const AFFILIATE_NOTIFICATIONS: Record<"suspectCase" | "payeeChanged", NotificationContent> =
  {
    suspectCase: {
      title: "Parrainage à examiner",
      body: "Un paiement ressemble à un auto-parrainage. Il ne rapporte rien sans votre accord.",
      path: "/admin/affiliate/cases",
    },
    payeeChanged: {
      title: "Vos coordonnées de versement ont changé",
      body: "Si ce n'est pas vous, changez de mot de passe et écrivez-nous.",
      path: "/dashboard/affiliate/commissions",
    },
  };

export const ENTRY_STATUS_NAMES: Record<EntryStatus, string> = {
  pending: "En attente",
  payable: "À verser",
  "in-batch": "Versement en cours",
  paid: "Versée",
  reversed: "Commission annulée",
};

export const SUSPICION_NAMES: Record<Suspicion, string> = {
  "same-mailbox": "Même boîte email",
  "same-billing-email": "Facturé à l'email du parrain",
  "same-card": "Même carte bancaire",
};

export const DECISION_NAMES: Record<Decision, string> = { approved: "Accepté", rejected: "Refusé" };

const ENTRY_NAMES: Record<EntryKind, [credit: string, debit: string]> = {
  commission: ["Commission", "Correction"],
  refund: ["Remboursement non abouti", "Remboursement"],
  dispute: ["Litige gagné", "Litige"],
  review: ["Régularisation", "Parrainage non retenu"],
};

export function describeEntry(entry: { kind: EntryKind; amountCents: number }): string {
  return ENTRY_NAMES[entry.kind][entry.amountCents < 0 ? 1 : 0];
}

export function formatCommissionRate(rateBps: number): string {
  return formatPercent(rateBps / BPS_IN_WHOLE, { decimals: rateBps % 100 === 0 ? 0 : 2 });
}

export function describeTerms({ rateBps, months, holdDays }: CommissionTerms): string {
  const hold =
    holdDays > 0 ? ` Une commission peut être versée après ${plural(holdDays, "jour")}.` : "";
  return `Vous touchez ${formatCommissionRate(rateBps)} de ce que paient vos filleuls, hors taxes, pendant ${months} mois.${hold}`;
}

export const FUNNEL_STEPS = [
  { key: "clicks", label: "Clics" },
  { key: "signUps", label: "Inscriptions" },
  { key: "confirmed", label: "Comptes confirmés" },
  { key: "payers", label: "Clients payants" },
] as const;
