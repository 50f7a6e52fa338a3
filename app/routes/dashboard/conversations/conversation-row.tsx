import { Link } from "@remix-run/react";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime, plural } from "~/copy/format";
import { TITLE_MAX_LENGTH, TURNS_PER_PAGE } from "~/domain/agent/conversation";
import type { FoundConversation } from "~/services/conversations/search.server";
import { Button, buttonClass } from "~/ui/button";
import { Input } from "~/ui/controls/input";
import { ActionButton } from "~/ui/forms/action-button";
import { Form } from "~/ui/forms/form";
import { useTimeZone } from "../../root-data";
import { conversationPath, HISTORY_PATH } from "../agent/paths";

export function ConversationRow(conversation: FoundConversation): ReactElement {
  const { id, title, updatedAtMs, turnCount, question } = conversation;
  const timeZone = useTimeZone();
  return (
    <li className="relative px-4 py-3.5 text-sm sm:px-5">
      <div className="min-h-8 space-y-0.5 pr-20">
        <Link
          to={pathToMatch(conversation)}
          className="wrap-anywhere font-medium hover:text-accent"
        >
          {title}
        </Link>
        {question && question !== title && (
          <p className="truncate text-muted">«&nbsp;{question}&nbsp;»</p>
        )}
        <p className="text-faint text-xs">
          {plural(turnCount, "question")} · {formatDateTime(updatedAtMs, timeZone)}
        </p>
      </div>
      <details key={title} name="conversation">
        <summary
          className={buttonClass({
            variant: "ghost",
            size: "sm",
            className: "absolute top-3 right-3",
          })}
        >
          Gérer<span className="sr-only"> {title}</span>
        </summary>
        <Tools id={id} title={title} />
      </details>
    </li>
  );
}

function Tools({ id, title }: { id: string; title: string }): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-2 pt-3">
      <Form
        name="rename-conversation"
        feedback="toast"
        hidden={{ id }}
        className="flex min-w-0 flex-1 basis-80 gap-2"
      >
        <Input name="title" aria-label="Titre" defaultValue={title} maxLength={TITLE_MAX_LENGTH} />
        <Button variant="secondary">Renommer</Button>
      </Form>
      <a
        href={`${HISTORY_PATH}/${id}/export.txt`}
        className={buttonClass({ variant: "secondary" })}
      >
        <Download />
        Exporter
      </a>
      <ActionButton name="delete-conversation" fields={{ id }} variant="danger" size="md">
        Supprimer définitivement
      </ActionButton>
    </div>
  );
}

function pathToMatch({ id, turnId, laterTurns }: FoundConversation): string {
  const page = Math.floor(laterTurns / TURNS_PER_PAGE) + 1;
  return conversationPath(id) + (turnId === null ? "" : `&page=${page}#turn-${turnId}`);
}
