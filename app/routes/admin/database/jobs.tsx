import { useLoaderData } from "@remix-run/react";
import { CircleCheck } from "lucide-react";
import type { ReactElement } from "react";
import { JOB_NAMES } from "~/copy/database/jobs";
import { DATABASE } from "~/copy/database/messages";
import { formatDateTime } from "~/copy/format";
import { RETENTION_DAYS } from "~/domain/retention";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { useTimeZone } from "~/routes/root-data";
import {
  dismissDeadJob,
  dismissDeadKind,
  listDeadJobs,
  retryDeadJob,
} from "~/services/jobs/dead-jobs.server";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { ActionButton } from "~/ui/forms/action-button";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { DatabaseHeader } from "./header";
import { NoMatch } from "./no-match";

export const meta = pageMeta({ title: "Tâches abandonnées", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listDeadJobs.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  "retry-job": (args) => backWithToast(args, args.submit(retryDeadJob), DATABASE.retried),
  "dismiss-job": (args) => backWithToast(args, args.submit(dismissDeadJob), DATABASE.dismissed),
  "dismiss-kind": (args) =>
    backWithToast(args, args.submit(dismissDeadKind), DATABASE.kindDismissed),
});

type DeadJob = Awaited<ReturnType<typeof listDeadJobs>>["jobs"][number];

export default function DeadJobsPage(): ReactElement {
  const { jobs, search, ...paging } = useLoaderData<typeof loader>();
  const isFiltered = search !== "" || paging.page > 1;
  return (
    <>
      <DatabaseHeader />
      <Card>
        <CardHeader
          title="Tâches abandonnées"
          description={`Elles ont échoué six fois et restent ici ${RETENTION_DAYS.deadJob} jours. Les journaux du serveur en donnent la cause.`}
          actions={<SearchForm label="Type de tâche" search={search} />}
        />
        {jobs.length > 0 && (
          <Table label="Tâches abandonnées">
            <TableHead>
              <HeaderCell>Tâche</HeaderCell>
              <HeaderCell numeric>Actions</HeaderCell>
            </TableHead>
            <tbody>
              {jobs.map((job) => (
                <JobRow
                  key={job.messageId}
                  job={job}
                  hasTwins={jobs.some((other) => other !== job && other.kind === job.kind)}
                />
              ))}
            </tbody>
          </Table>
        )}
        {jobs.length === 0 && isFiltered && <NoMatch />}
        {jobs.length === 0 && !isFiltered && (
          <EmptyState icon={CircleCheck} title="Aucune tâche abandonnée">
            La vue d'ensemble vous préviendra si une tâche épuise ses tentatives.
          </EmptyState>
        )}
        <PageLinks {...paging} />
      </Card>
    </>
  );
}

function JobRow({ job, hasTwins }: { job: DeadJob; hasTwins: boolean }): ReactElement {
  const fields = { message_id: job.messageId };
  return (
    <Row>
      <Cell className="whitespace-normal">
        <p>{JOB_NAMES[job.kind] ?? "Autre tâche"}</p>
        <p className="text-faint text-xs">
          <code>{job.kind}</code> · {formatDateTime(job.diedAtMs, useTimeZone())}
        </p>
      </Cell>
      <Cell>
        <div className="flex flex-wrap justify-end gap-2">
          {job.canRetry && (
            <ActionButton name="retry-job" fields={fields}>
              Relancer
            </ActionButton>
          )}
          <ActionButton name="dismiss-job" fields={fields}>
            Écarter
          </ActionButton>
          {hasTwins && (
            <ActionButton name="dismiss-kind" fields={fields} variant="ghost">
              Écarter tout ce type
            </ActionButton>
          )}
        </div>
      </Cell>
    </Row>
  );
}
