import { useLocation } from "@remix-run/react";
import { RotateCw, TriangleAlert } from "lucide-react";
import type { FormEvent, ReactElement } from "react";
import type { FormValues } from "~/copy/form-result";
import { Button } from "../button";
import { type Placement, StatusScreen } from "./status-screen";

export type ErrorScreenProps = Placement & {
  message: string;
  /** Finds the error in the logs. */
  reference?: string;
  stack?: string;
  componentStack?: string;
  /** The form that led here, to be sent again. */
  unsent?: FormValues;
};

export function ErrorScreen(props: ErrorScreenProps): ReactElement {
  const { message, reference, stack, componentStack, unsent, inShell } = props;
  return (
    <StatusScreen
      icon={TriangleAlert}
      title="Une erreur s'est produite"
      message={message}
      inShell={inShell}
    >
      {unsent ? <ResendForm values={unsent} /> : <ReloadForm />}
      {reference && (
        <p className="text-muted text-sm">
          Référence à nous communiquer : <code className="select-all text-ink">{reference}</code>
        </p>
      )}
      {stack && <Trace title="Pile d'appels" text={stack} />}
      {componentStack && <Trace title="Pile des composants" text={componentStack} />}
    </StatusScreen>
  );
}

function reload(event: FormEvent): void {
  event.preventDefault();
  window.location.reload();
}

/** Without JavaScript, a GET form replaces the query with its fields: they repeat it. */
function ReloadForm(): ReactElement {
  const parameters = [...new URLSearchParams(useLocation().search)];
  return (
    <form method="get" action="?" onSubmit={reload}>
      {parameters.map(([name, value]) => (
        <input key={`${name}=${value}`} type="hidden" name={name} value={value} />
      ))}
      <Button>
        <RotateCw />
        Recharger la page
      </Button>
    </form>
  );
}

function ResendForm({ values }: { values: FormValues }): ReactElement {
  const fields = Object.entries(values).flatMap(([name, given]) =>
    [given].flat().map((value) => ({ name, value })),
  );
  return (
    <form method="post" data-form="resend" className="space-y-4">
      {fields.map((field) => (
        <input key={`${field.name}=${field.value}`} type="hidden" {...field} />
      ))}
      <p className="text-muted text-sm">Votre saisie est conservée sur cette page.</p>
      <Button>
        <RotateCw />
        Renvoyer ma saisie
      </Button>
    </form>
  );
}

function Trace({ title, text }: { title: string; text: string }): ReactElement {
  return (
    <details open className="rounded-xl border bg-surface text-left">
      <summary className="rounded-xl px-4 py-3 font-medium text-sm">{title}</summary>
      <pre className="whitespace-pre-wrap border-t p-4 text-muted text-xs/5">{text}</pre>
    </details>
  );
}
