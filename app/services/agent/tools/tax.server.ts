import * as z from "zod";
import { sentences } from "~/copy/prose";
import { type Evidence, NUMBER, PERCENT, type Unit } from "~/domain/agent/fact";
import { EXEMPTION_EUROS } from "~/domain/tax/rates";
import { summariseTax } from "../../tax/summarise.server";
import { yearField } from "../../tax/year-field";
import { defineTool } from "../tool";
import { HELD } from "./books";

export const EUROS: Unit = { kind: "money", symbol: "EUR" };
export const EURO_GAIN: Unit = { kind: "gain", symbol: "EUR" };
export const TAX_CAVEAT =
  "C'est une estimation pour un particulier résidant en France, à vérifier avant de déclarer.";

const LAW: Partial<Evidence> = { source: "Règles fiscales françaises appliquées par Vigie" };

export const taxTool = defineTool({
  name: "tax",
  description: "The member's French tax on a year's crypto sales; this year's by default.",
  input: z.object({ year: yearField.optional() }),
  specialists: ["alpha-analyst"],
  readsHoldings: true,
  async run(ctx, input, book) {
    const summary = await summariseTax(ctx, input);
    const { year, saleCount, exempt } = summary;
    const href = `/dashboard/tax?year=${year}`;
    const cite = book.citing({
      asset: null,
      timeMs: ctx.nowMs,
      source: "Vos opérations, selon la méthode du formulaire 2086",
      isSimulated: false,
      href,
    });
    const rate = cite("Prélèvement forfaitaire", Number(summary.rate.total), PERCENT, LAW);
    const threshold = cite("Seuil d'exonération", EXEMPTION_EUROS, EUROS, LAW);
    const rule = `Les plus-values sont taxées à ${rate} dès que les ventes de l'année dépassent ${threshold} ; les échanges entre cryptos ne comptent pas.`;
    const followUps = [`Et en ${year - 1} ?`, "C'est quoi la flat tax ?"];
    if (saleCount === 0) {
      return {
        summary: [
          `Vos opérations ne contiennent aucune vente imposable en ${year} : il n'y a pas d'impôt à ce titre.`,
          rule,
        ],
        followUps,
      };
    }
    const euros = (label: string, value: string | null, unit = EUROS): string =>
      cite(label, value === null ? null : Number(value), unit, HELD);
    const tax = euros("Impôt estimé", summary.tax);
    const gain = euros("Plus-value nette", summary.netGain, EURO_GAIN);
    const proceeds = euros("Total des ventes", summary.netProceeds);
    const lead =
      summary.tax === null
        ? `Je ne peux pas calculer votre impôt sur ${year} : il manque des prix, que la page Fiscalité vous demande.`
        : `Votre impôt sur les ventes de ${year} est estimé à ${tax}, pour un résultat net de ${gain} sur ${proceeds} de ventes.`;
    return {
      summary: [
        sentences(
          lead,
          exempt && "Vous restez sous le seuil d'exonération.",
          summary.isProvisional &&
            "Ce chiffre est provisoire : des opérations attendent votre réponse.",
        ),
        sentences(rule, TAX_CAVEAT),
      ],
      cards: [
        {
          kind: "figures",
          title: `Impôt sur ${year}`,
          href,
          figures: [tax, gain, proceeds, cite("Ventes imposables", saleCount, NUMBER)],
        },
      ],
      followUps,
    };
  },
});
