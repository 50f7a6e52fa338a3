import type { Brief } from "~/domain/brief/brief";
import type { Mover } from "~/domain/brief/movers";
import type { Signal } from "~/domain/signals/signal";
import { BRIEF, breachLine, choreLines, describeBreadth, describeRemarks } from "../brief";
import { formatDate, formatDateTime, formatPercent, formatPrice, plural } from "../format";
import { SOURCE_NAMES, TIMEFRAME_NAMES } from "../markets";
import { SIDE_LABELS, SIGNALS } from "../signals";
import { STRATEGY_TEXTS } from "../strategies";
import type { MailContent, MailList } from "./layout";

interface Circumstances {
  nowMs: number;
  timeZone: string;
  isSimulated: boolean;
  appUrl: string;
  unsubscribeUrl: string;
}

const SIMULATED =
  "Marché simulé : les prix, les variations et les signaux ci-dessous sont inventés.";

/** It names no asset and no amount that the member holds. */
export function briefMail(brief: Brief, circumstances: Circumstances): MailContent {
  const { nowMs, timeZone, isSimulated, appUrl, unsubscribeUrl } = circumstances;
  const warning = brief.signalCount > 0 ? `${SIGNALS.riskWarning} ` : "";
  return {
    subject: `Votre point du ${formatDate(nowMs, timeZone)}${isSimulated ? " (marché simulé)" : ""}`,
    paragraphs: [...(isSimulated ? [SIMULATED] : []), describeWatchlist(brief, timeZone)],
    lists: listsOf(brief).filter(({ items }) => items.length > 0),
    button: { label: "Ouvrir le tableau de bord", url: `${appUrl}/dashboard` },
    note: `${warning}Vous recevez ce message parce que vous avez demandé le point du jour. Son heure se règle dans vos paramètres.`,
    noteLink: { label: "Ne plus le recevoir", url: unsubscribeUrl },
  };
}

function describeWatchlist({ watched, sources, asOfMs }: Brief, timeZone: string): string {
  if (asOfMs === null) return describeBreadth(watched);
  const names = sources.map((source) => SOURCE_NAMES[source]).join(", ");
  return `${describeBreadth(watched)} Dernière clôture le ${formatDateTime(asOfMs, timeZone)} (${names}).`;
}

function listsOf({ movers, signals, signalCount, breaches, exposures, chores }: Brief): MailList[] {
  const risks = breaches.map((breach) => breachLine(breach).text);
  if (exposures.length > 0) {
    risks.push(`${plural(exposures.length, "point")} de vigilance à lire sur le tableau de bord`);
  }
  return [
    { title: "Vos favoris sur 24 h", items: movers.map(describeMover) },
    {
      title: `Signaux en cours (${signalCount})`,
      items: signals.length > 0 ? signals.map(describeSignal) : [BRIEF.noSignal],
    },
    { title: "Risques", items: risks },
    { title: "À traiter", items: choreLines(chores).map(({ text }) => text) },
  ];
}

function describeMover({ symbol, change, remarks }: Mover): string {
  const move = change === null ? "variation inconnue" : formatPercent(change, { signed: true });
  return `${symbol} : ${move}${remarks.length > 0 ? ` (${describeRemarks(remarks)})` : ""}`;
}

function describeSignal({
  symbol,
  side,
  strategy,
  timeframe,
  entry,
  stop,
  target,
}: Signal): string {
  const levels = `entrée ${formatPrice(entry)}, stop ${formatPrice(stop)}, objectif ${formatPrice(target)}`;
  return `${SIDE_LABELS[side]} ${symbol} (${STRATEGY_TEXTS[strategy].name}, ${TIMEFRAME_NAMES[timeframe]}) : ${levels}`;
}
