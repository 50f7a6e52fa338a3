import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatQuantity, formatQuote, nameFill } from "~/copy/bots/journal";
import { BOTS_PATH } from "~/copy/bots/messages";
import { MODE_NAMES } from "~/copy/bots/modes";
import { plural } from "~/copy/format";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import type { OwnedBot } from "~/services/bots/owner.server";
import { Change } from "~/ui/change";
import { usePrivateText } from "~/ui/private";
import { StatusBadge } from "../status-badge";

type Props = { bot: OwnedBot; areStopped: boolean; nowMs: number };

export function BotRow(props: Props): ReactElement {
  const { id, name, symbol, timeframe, mode, capital, state } = props.bot;
  const mask = usePrivateText();
  const details = [
    TIMEFRAME_NAMES[timeframe],
    MODE_NAMES[mode],
    plural(state.tally.count, "trade"),
    describeHolding(props.bot, mask),
  ];
  return (
    <li className="relative flex items-center gap-4 p-4 text-sm hover:bg-raised/50 sm:px-5">
      <div className="min-w-0 flex-1 space-y-1">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <Link to={`${BOTS_PATH}/${id}`} className="wrap-anywhere after:absolute after:inset-0">
            <span className="mr-1 font-semibold">{symbol}</span> {name}
          </Link>
          <StatusBadge {...props} />
        </div>
        <p className="text-faint text-xs/5">{details.join(" · ")}</p>
      </div>
      <div className="shrink-0 text-right">
        <p className="font-medium tabular-nums">{mask(formatQuote(state.equity, symbol))}</p>
        <Change fraction={state.equity / capital - 1} className="text-xs" />
      </div>
    </li>
  );
}

function describeHolding({ state, symbol }: OwnedBot, mask: (amount: string) => string): string {
  const { position, order } = state.trader.account;
  if (!position) return order ? "Ordre d'entrée en attente" : "Sans position";
  const way = nameFill({ action: "enter", side: position.side });
  return `${way} de ${mask(formatQuantity(position.quantity, symbol))} en cours`;
}
