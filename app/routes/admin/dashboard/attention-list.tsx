import { Link } from "@remix-run/react";
import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import type { Attention } from "~/copy/attention";
import { Card, CardHeader } from "~/ui/card";
import { Notice } from "~/ui/notice";
import { ToneIcon } from "~/ui/tone-icon";

export function AttentionList({ lines }: { lines: Attention[] }): ReactElement {
  if (lines.length === 0) return <Notice tone="success" title="Rien ne demande votre attention." />;
  return (
    <Card className="overflow-hidden">
      <CardHeader title="À traiter" />
      <ul aria-label="À traiter" className="divide-y text-sm">
        {lines.map(({ tone, title, detail, to }) => (
          <li key={title}>
            <Link
              to={to}
              className="flex gap-3 px-4 py-3 hover:bg-raised/50 focus-visible:-outline-offset-2 sm:px-5"
            >
              <ToneIcon tone={tone} />
              <div className="min-w-0 flex-1 space-y-0.5">
                <p className="font-medium">{title}</p>
                <p className="text-muted">{detail}</p>
              </div>
              <ChevronRight className="size-4 shrink-0 self-center text-faint" />
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
