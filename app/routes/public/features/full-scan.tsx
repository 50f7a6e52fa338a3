import { useSearchParams } from "@remix-run/react";
import { Radar } from "lucide-react";
import { type FormEvent, type ReactElement, useEffect, useState } from "react";
import { Button } from "~/ui/button";

const SCAN_MS = 3000;

/** Without JavaScript, the form asks for this page with the scan already done. */
export function FullScan({ summary }: { summary: string }): ReactElement {
  const [query] = useSearchParams();
  const [state, setState] = useState<"idle" | "scanning" | "done">(
    query.has("scan") ? "done" : "idle",
  );
  const isScanning = state === "scanning";

  useEffect(() => {
    if (!isScanning) return;
    const timer = setTimeout(() => setState("done"), SCAN_MS);
    return () => clearTimeout(timer);
  }, [isScanning]);

  function scan(event: FormEvent): void {
    event.preventDefault();
    setState("scanning");
  }

  const messages = {
    idle: "Lancez un scan pour relever l'essentiel de cet échantillon.",
    scanning: "Lecture des marchés, des actualités et des réseaux...",
    done: summary,
  };
  return (
    <form
      action="/features#demo"
      data-form="full-scan"
      onSubmit={scan}
      className="flex gap-x-5 gap-y-3 border-t bg-canvas/50 px-5 py-4 max-sm:flex-col sm:items-center sm:px-7"
    >
      <Button
        name="scan"
        value="1"
        lang="en"
        pending={isScanning}
        disabled={isScanning}
        className="sm:w-36"
      >
        <Radar />
        {isScanning ? "Scanning..." : "Full Scan"}
      </Button>
      <p role="status" className={state === "done" ? "text-sm" : "text-muted text-sm"}>
        {messages[state]}
      </p>
    </form>
  );
}
