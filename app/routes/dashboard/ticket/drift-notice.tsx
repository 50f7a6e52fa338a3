import type { ReactElement } from "react";
import { formatPrice } from "~/copy/format";
import { DRIFTS } from "~/copy/ticket/messages";
import type { Ticket } from "~/services/ticket/fill.server";
import type { TicketView } from "~/services/ticket/read.server";
import { Notice } from "~/ui/notice";
import { TextLink } from "~/ui/text-link";
import { MarketNote } from "./market-note";
import { TICKET_PATH, withValues } from "./ticket-path";

type DriftNoticeProps = { ticket: Ticket; form: TicketView["form"] };

export function DriftNotice({ ticket, form }: DriftNoticeProps): ReactElement | null {
  const { drift, market, currency } = ticket;
  if (!drift || !market) return null;
  const { title, advice } = DRIFTS[drift];
  return (
    <Notice tone="warning" title={title}>
      Le cours était de {formatPrice(market.price, currency)} <MarketNote {...market} />. {advice}{" "}
      {drift === "entry" && (
        <TextLink to={withValues(TICKET_PATH, { ...form, entry: market.price })}>
          Recalculer à ce cours
        </TextLink>
      )}
    </Notice>
  );
}
