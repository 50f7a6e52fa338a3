import { Minus, Check as Tick } from "lucide-react";
import type { ReactElement } from "react";
import { describeCheck, nameFill } from "~/copy/bots/journal";
import { formatDateTime } from "~/copy/format";
import type { Check } from "~/domain/bots/checklist";
import type { BotView } from "./view";

type Props = BotView["checklist"] & { timeZone: string };

export function Checklist({ setups, asOfMs, timeZone }: Props): ReactElement | null {
  if (setups.length === 0) return null;
  return (
    <div className="space-y-4 text-sm">
      <p className="text-muted">
        Le bot attend que toutes les conditions d'un sens soient réunies. À la clôture du{" "}
        {formatDateTime(asOfMs, timeZone)}&nbsp;:
      </p>
      {setups.map(({ side, checks }) => (
        <div key={side}>
          <h3 className="font-medium">{nameFill({ action: "enter", side })}</h3>
          <ul className="mt-2 space-y-2">
            {checks.map((check) => (
              <CheckLine key={JSON.stringify(check.condition)} {...check} />
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

function CheckLine(check: Check): ReactElement {
  const { title, details } = describeCheck(check);
  const Icon = check.holds ? Tick : Minus;
  return (
    <li className="flex gap-2">
      <Icon className={`mt-0.5 size-4 shrink-0 ${check.holds ? "text-success" : "text-faint"}`} />
      <span>
        {title} <span className="text-muted">{details}</span>
      </span>
    </li>
  );
}
