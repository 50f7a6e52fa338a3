import { type ReactElement, useContext, useEffect, useState } from "react";
import { formatPercent } from "~/copy/format";
import { FormContext } from "~/ui/forms/form-context";
import { IMPORT_PATH } from "./paths";

type Progress = { fileName: string; progress: number };

const POLL_MS = 500;

/** Goes in the form that imports, and shows while it is being sent. */
export function ProgressBar(): ReactElement | null {
  const { isPending } = useContext(FormContext);
  return isPending ? <Polled /> : null;
}

function Polled(): ReactElement {
  const [current, setCurrent] = useState<Progress>();
  useEffect(() => {
    const stop = new AbortController();
    let timer = setTimeout(poll, POLL_MS);
    async function poll(): Promise<void> {
      const running: Progress[] = await fetch(`${IMPORT_PATH}/progress`, { signal: stop.signal })
        .then((response) => (response.ok ? (response.json() as Promise<Progress[]>) : []))
        .catch(() => []);
      if (stop.signal.aborted) return;
      setCurrent((last) => running[0] ?? last);
      timer = setTimeout(poll, POLL_MS);
    }
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, []);

  return (
    <label className="block w-full space-y-1 text-muted text-sm">
      <span className="block truncate">
        {current
          ? `${current.fileName} : ${formatPercent(current.progress, { decimals: 0 })}`
          : "Lecture du fichier..."}
      </span>
      <progress value={current?.progress} className="block h-2 w-full accent-accent" />
    </label>
  );
}
