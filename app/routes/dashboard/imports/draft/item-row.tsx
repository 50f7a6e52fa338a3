import type { ReactElement, ReactNode } from "react";
import { formatDateTime, plural } from "~/copy/format";
import { explainRow } from "~/copy/imports/messages";
import { formatQuantity } from "~/copy/ledger/amounts";
import { KIND_NAMES } from "~/copy/ledger/entries";
import type { Item, Lookalike, RowStatus } from "~/domain/imports/plan/items";
import type { Movement } from "~/domain/ledger/entry";
import { Badge, type BadgeTone } from "~/ui/badge";
import { ActionButton } from "~/ui/forms/action-button";
import { ExactAmount } from "./exact-amount";

const BADGES: Record<RowStatus, { tone: BadgeTone; children: string }> = {
  imported: { tone: "success", children: "À importer" },
  duplicate: { tone: "neutral", children: "Doublon" },
  ignored: { tone: "info", children: "Ignorée" },
  rejected: { tone: "error", children: "Rejetée" },
};

export function ItemRow({ item, timeZone }: { item: Item; timeZone: string }): ReactElement {
  const { lines, status } = item;
  return (
    <li className="grid gap-x-4 gap-y-1 px-4 py-3 text-sm sm:grid-cols-[13rem_1fr] sm:px-5">
      <p className="flex items-start justify-between gap-2 text-muted tabular-nums">
        {lines.length > 1 ? "Lignes" : "Ligne"} {lines.join(", ")}
        <Badge {...BADGES[status]} />
      </p>
      <div className="wrap-anywhere min-w-0 space-y-2">
        <Content item={item} timeZone={timeZone} />
        {"movement" in item && item.lookalike && (
          <Twin lookalike={item.lookalike} isSkipped={status === "duplicate"} timeZone={timeZone} />
        )}
      </div>
    </li>
  );
}

function Content({ item, timeZone }: { item: Item; timeZone: string }): ReactNode {
  if ("movement" in item) return <Told movement={item.movement} timeZone={timeZone} />;
  if (!("price" in item)) return explainRow(item);
  const { asset, atMs, currency, price } = item.price;
  return `Prix saisi : 1 ${asset} vaut ${formatQuantity(price)} ${currency} le ${formatDateTime(atMs, timeZone)}.`;
}

function Told({ movement, timeZone }: { movement: Movement; timeZone: string }): ReactElement {
  const { timeMs, kind, account, toAccount, sent, received, fee, cash } = movement;
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-0.5">
      <span className="font-medium">{KIND_NAMES[kind]}</span>
      {sent && <ExactAmount {...sent} sign={toAccount ? "" : "-"} />}
      {received && <ExactAmount {...received} sign="+" />}
      {cash && <ExactAmount {...cash} sign={cash.direction === "paid" ? "-" : "+"} />}
      {fee && (
        <span className="text-muted">
          frais <ExactAmount {...fee} />
        </span>
      )}
      <span className="text-faint lg:ml-auto">
        {toAccount ? `${account} → ${toAccount}` : account}, {formatDateTime(timeMs, timeZone)}
      </span>
    </p>
  );
}

type TwinProps = { lookalike: Lookalike; isSkipped: boolean; timeZone: string };

function Twin({ lookalike: { key, twins }, isSkipped, timeZone }: TwinProps): ReactElement | null {
  const [twin] = twins;
  if (!twin) return null;
  return (
    <div className="space-y-2 rounded-lg border bg-canvas p-3">
      <p className="text-muted">
        Ressemble à cette opération{" "}
        {twin.source === "typed" ? "saisie à la main" : "d'un autre export"}
        {twins.length > 1 && `, et à ${plural(twins.length - 1, "autre")} de la même seconde`} :
      </p>
      <Told movement={twin.movement} timeZone={timeZone} />
      <ActionButton
        name="decide-lookalikes"
        fields={{ key, choice: isSkipped ? "import" : "skip" }}
      >
        {isSkipped ? "Importer quand même" : "Écarter"}
      </ActionButton>
    </div>
  );
}
