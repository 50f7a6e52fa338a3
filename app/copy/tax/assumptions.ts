import { PARIS } from "~/domain/paris";
import { EXEMPTION_EUROS, type TaxRate } from "~/domain/tax/rates";
import type { TaxSummary } from "~/domain/tax/report";
import { formatDate, formatShare, plural } from "../format";

export interface Assumption {
  text: string;
  /** False where we found no official text, or where sources disagree. */
  isConfirmed: boolean;
}

const RULES = [
  "Vous êtes un particulier, résident fiscal en France, et ces portefeuilles sont tous ceux de votre foyer. Ils ne font qu'un pour l'impôt.",
  "Chaque plus-value vaut 218 - 223 × 217 / 212. Les frais de cession réduisent le prix, jamais ce rapport. L'année est celle de Paris.",
  "Sont imposables la vente contre une monnaie, le paiement d'un bien ou d'un service et l'échange avec soulte. Les autres échanges, stablecoins compris, ne le sont pas.",
  "L'actif cédé est évalué au prix de sa cession. Les autres le sont au prix que vous avez saisi, sinon à la clôture quotidienne la plus proche, à 24 heures au plus. Aucun prix simulé n'est utilisé.",
  "Les dollars sont convertis au taux que vous avez saisi, sinon au dernier taux de la BCE. Un stablecoin en dollars sans cours propre compte pour un dollar.",
  "Un actif dont l'achat n'est pas dans vos opérations a un coût de zéro.",
  "Les moins-values s'imputent sur les plus-values de la même année, sans report.",
  "Les calculs gardent toutes leurs décimales : un total peut s'écarter de quelques centimes de la somme des lignes arrondies.",
];

const READINGS = [
  `Le seuil de ${EXEMPTION_EUROS} € s'apprécie sur les prix de cession nets de frais (ligne 218). Certains le calculent avant frais.`,
  "Les frais d'achat payés en monnaie s'ajoutent au prix d'acquisition (ligne 220).",
  "Des frais de cession payés en actifs font partie de la cession : ils s'ajoutent à la ligne 213 et se déduisent en ligne 214. Les autres frais en actifs réduisent vos soldes, sans être des cessions.",
  "Les récompenses (staking, intérêts, airdrops) et les dons reçus ont un coût de zéro. Leur éventuelle imposition comme revenu n'est pas traitée.",
  "Un don ou une perte sort du portefeuille sans cession, et ne réduit pas le prix d'acquisition.",
  "Une cession antérieure à 2019 réduit le prix d'acquisition selon la même formule.",
  "L'impôt est estimé au prélèvement forfaitaire. L'option pour le barème progressif (case 3CN) et les contributions sur les hauts revenus ne sont pas calculées.",
];

const RATE_CAVEATS: Readonly<Record<TaxRate["certainty"], string>> = {
  settled: "",
  disputed: " Les sources divergent : certaines gardent 30 % pour les cessions de 2025.",
  assumed: " C'est le dernier taux connu : la loi de cette année peut l'avoir changé.",
};

export function formatTaxRate(fraction: string): string {
  return formatShare(Number(fraction));
}

function describeRate(year: number, rate: TaxRate): string {
  const parts = `${formatTaxRate(rate.incomeTax)} d'impôt sur le revenu et ${formatTaxRate(rate.socialLevies)} de prélèvements sociaux`;
  return `Le taux de ${year} est de ${formatTaxRate(rate.total)} : ${parts}.${RATE_CAVEATS[rate.certainty]}`;
}

export function assumptionsOf(summary: TaxSummary): Assumption[] {
  const { year, rate } = summary;
  return [
    ...[...ownFacts(summary), ...RULES].map((text) => ({ text, isConfirmed: true })),
    { text: describeRate(year, rate), isConfirmed: rate.certainty === "settled" },
    ...READINGS.map((text) => ({ text, isConfirmed: false })),
  ];
}

function ownFacts({ filed, costless }: TaxSummary): string[] {
  const facts: string[] = [];
  if (filed) {
    const day = formatDate(Date.parse(filed.day), PARIS);
    facts.push(
      `Le calcul part de votre formulaire 2086, à la cession du ${day}. Les opérations antérieures ne comptent que pour les quantités détenues.`,
    );
  }
  if (costless > 0) {
    const deposits = plural(costless, "dépôt d'actifs compte", "dépôts d'actifs comptent");
    facts.push(`${deposits} pour un coût de zéro, faute d'achat connu.`);
  }
  return facts;
}
