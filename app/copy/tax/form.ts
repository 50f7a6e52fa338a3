import type { FormLine } from "~/domain/tax/form-2086";
import type { Custody } from "~/domain/tax/platforms";
import type { TaxLine } from "~/domain/tax/report";

/** `short` heads a column; `name` says what the form's line holds. */
export const LINE_NAMES: Readonly<Record<FormLine, { short: string; name: string }>> = {
  212: { short: "Portefeuille", name: "Valeur globale du portefeuille" },
  213: { short: "Prix", name: "Prix de cession" },
  214: { short: "Frais", name: "Frais de cession" },
  215: { short: "Net de frais", name: "Prix de cession net des frais" },
  216: { short: "Soulte", name: "Soulte reçue (+) ou versée (-)" },
  217: { short: "Net de soulte", name: "Prix de cession net des soultes" },
  218: { short: "Prix net", name: "Prix de cession net des frais et soultes" },
  220: { short: "Acquisitions", name: "Prix total d'acquisition" },
  221: { short: "Fractions", name: "Fractions de capital initial" },
  222: { short: "Soultes reçues", name: "Soultes reçues lors d'échanges antérieurs" },
  223: { short: "Coût net", name: "Prix total d'acquisition net" },
  224: { short: "Plus-value", name: "Plus ou moins-value" },
};

export const SALE_KINDS: Readonly<Record<TaxLine["kind"], string>> = {
  sale: "Vente",
  payment: "Paiement",
  swap: "Échange avec soulte",
};

export const CUSTODIES: Readonly<Record<Custody, { verdict: string; reason: string }>> = {
  foreign: { verdict: "À déclarer", reason: "plateforme étrangère" },
  unsure: {
    verdict: "À vérifier",
    reason: "à déclarer si un prestataire étranger le tient, ce que son nom ne dit pas",
  },
  french: { verdict: "Non concerné", reason: "plateforme française" },
  wallet: { verdict: "Non concerné", reason: "vous en détenez les clés" },
};
