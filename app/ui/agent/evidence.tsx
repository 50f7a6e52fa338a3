import { X } from "lucide-react";
import { createContext, type ReactElement, type ReactNode, useContext, useId } from "react";
import { formatFact } from "~/copy/agent/figures";
import { formatDateTime, UNKNOWN } from "~/copy/format";
import { type Part, toParts } from "~/domain/agent/citations";
import type { Fact } from "~/domain/agent/fact";
import { Badge } from "../badge";
import { Button } from "../button";
import { classNames } from "../class-names";
import { Private } from "../private";
import { TextLink } from "../text-link";

type Known = { facts: readonly Fact[]; timeZone: string };

const Facts = createContext<Known & { scope: string }>({ facts: [], timeZone: "UTC", scope: "" });

export function useFacts(): Known {
  return useContext(Facts);
}

/** Lets `Cited` text print these facts. Each has one native popover, however often it is cited. */
export function Evidence({ children, ...known }: Known & { children: ReactNode }): ReactElement {
  const scope = useId();
  return (
    <Facts.Provider value={{ ...known, scope }}>
      {children}
      {known.facts.map((fact) => (
        <FactSheet key={fact.id} id={scope + fact.id} fact={fact} />
      ))}
    </Facts.Provider>
  );
}

export function Cited({ text }: { text: string | readonly Part[] }): ReactNode {
  const { facts } = useFacts();
  const parts = typeof text === "string" ? toParts(text, facts) : text;
  return parts.map((part, index) =>
    typeof part === "string" ? part : <Figure key={index} factId={part.factId} />,
  );
}

function Figure({ factId }: { factId: string }): ReactNode {
  const { facts, scope } = useContext(Facts);
  const fact = facts.find(({ id }) => id === factId);
  if (!fact) return UNKNOWN;
  const isSigned = fact.unit.kind === "change" || fact.unit.kind === "gain";
  return (
    <button
      type="button"
      popovertarget={scope + factId}
      className={classNames(
        "cursor-pointer rounded-xs font-medium tabular-nums",
        "underline decoration-faint decoration-dotted underline-offset-4 hover:decoration-accent",
        isSigned && fact.value > 0 && "text-gain",
        isSigned && fact.value < 0 && "text-loss",
      )}
    >
      <Value fact={fact} />
    </button>
  );
}

function Value({ fact }: { fact: Fact }): ReactNode {
  const text = formatFact(fact, useFacts().timeZone);
  return fact.isHeld ? <Private>{text}</Private> : text;
}

function FactSheet({ id, fact }: { id: string; fact: Fact }): ReactElement {
  const { timeZone } = useFacts();
  return (
    <div
      id={id}
      popover="auto"
      className="m-auto w-[min(24rem,calc(100vw-2rem))] space-y-3 rounded-xl border bg-surface p-4 text-ink text-sm shadow-card backdrop:bg-canvas/60"
    >
      <div className="flex items-start justify-between gap-3">
        <p>
          <span className="block text-muted">
            {fact.label}
            {fact.asset && ` · ${fact.asset}`}
          </span>
          <span className="font-semibold text-xl tabular-nums">
            <Value fact={fact} />
          </span>
        </p>
        <Button type="button" variant="ghost" size="icon" aria-label="Fermer" popovertarget={id}>
          <X />
        </Button>
      </div>
      {fact.isSimulated && <Badge tone="warning">Marché simulé</Badge>}
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1">
        <dt className="text-muted">Date</dt>
        <dd>{formatDateTime(fact.timeMs, timeZone)}</dd>
        <dt className="text-muted">Source</dt>
        <dd>{fact.source}</dd>
      </dl>
      {fact.href && <TextLink to={fact.href}>Vérifier ce chiffre</TextLink>}
    </div>
  );
}
