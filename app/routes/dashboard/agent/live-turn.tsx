import { useNavigation } from "@remix-run/react";
import { Square } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import type { StreamEvent, Words } from "~/domain/agent-model/stream-event";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { usePrivateText } from "~/ui/private";
import { STREAM_PATH } from "./paths";
import { STREAM_EVENT } from "./stream-action";

/** The answer that a model is writing, until the stored one takes its place. */
export function LiveTurn(): ReactElement | null {
  const question = useNavigation().formData?.get("question");
  return typeof question === "string" ? <Writing key={question} question={question} /> : null;
}

function Writing({ question }: { question: string }): ReactElement | null {
  const [runId, setRunId] = useState<string>();
  const [words, setWords] = useState<Words[]>([]);
  const hide = usePrivateText();
  const element = useRef<HTMLElement>(null);

  useEffect(() => {
    function hear(event: Event): void {
      const { detail } = event as CustomEvent<StreamEvent>;
      if (detail.type === "started") setRunId(detail.runId);
      if (detail.type === "words") setWords((heard) => [...heard, ...detail.words]);
    }
    addEventListener(STREAM_EVENT, hear);
    return () => removeEventListener(STREAM_EVENT, hear);
  }, []);

  useEffect(() => {
    if (runId) element.current?.scrollIntoView({ block: "center" });
  }, [runId]);

  if (!runId) return null;
  const written = words
    .map(({ text, isHeld }) => (isHeld ? hide(text) : text))
    .join("")
    .trim();
  return (
    <article ref={element} className="space-y-4 text-[0.9375rem]" data-live-turn>
      <p className="wrap-anywhere ml-auto w-fit max-w-[85%] whitespace-pre-line rounded-xl bg-raised px-4 py-2.5">
        {question}
      </p>
      <p className="wrap-anywhere whitespace-pre-line leading-7 empty:hidden">{written}</p>
      <div className="flex flex-wrap items-center gap-3">
        <StopButton runId={runId} />
        <p role="status" className="text-muted text-sm">
          {written ? "Rédaction en cours…" : "Recherche des chiffres…"}
        </p>
        {words.some(({ isSimulated }) => isSimulated) && (
          <Badge tone="warning">Marché simulé</Badge>
        )}
      </div>
    </article>
  );
}

function StopButton({ runId }: { runId: string }): ReactElement {
  const [isAsked, setIsAsked] = useState(false);
  async function stop(): Promise<void> {
    setIsAsked(true);
    const body = new URLSearchParams({ intent: "stop", run_id: runId });
    const response = await fetch(STREAM_PATH, { method: "POST", body }).catch(() => null);
    setIsAsked(response?.ok === true);
  }
  return (
    <Button type="button" variant="secondary" size="sm" pending={isAsked} onClick={stop}>
      <Square />
      Arrêter
    </Button>
  );
}
