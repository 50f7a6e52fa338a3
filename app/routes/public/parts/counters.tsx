import { type ReactElement, useEffect, useState } from "react";
import { type DemoCounter, stepCounter } from "~/domain/demo-counter";

export type CounterProps = { counter: DemoCounter; everyMs: number };
export type CountersProps = { counters: DemoCounter[]; everyMs: number; className: string };

/** A term and its value, for a `<dl>`. */
export function Counter({ counter, everyMs }: CounterProps): ReactElement {
  const [value, setValue] = useState(counter.start);
  useEffect(() => {
    const timer = setInterval(() => {
      const roll = Math.random();
      setValue((last) => stepCounter(counter, last, roll));
    }, everyMs);
    return () => clearInterval(timer);
  }, [counter, everyMs]);

  return (
    <div>
      <dt>{counter.label}</dt>
      <dd>{write(value, counter)}</dd>
    </div>
  );
}

export function Counters({ counters, everyMs, className }: CountersProps): ReactElement {
  return (
    <dl className={`site-figures ${className}`}>
      {counters.map((counter) => (
        <Counter key={counter.label} counter={counter} everyMs={everyMs} />
      ))}
    </dl>
  );
}

/** Not `formatNumber`, whose module would make each visitor load and start `Intl` for this alone. */
function write(value: number, { decimals, unit }: DemoCounter): string {
  const figure = value
    .toFixed(decimals)
    .replace(".", ",")
    .replace(/\B(?=(\d{3})+\b)/g, "\u00a0");
  return unit ? `${figure}\u00a0${unit}` : figure;
}
