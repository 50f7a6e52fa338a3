import type { ReactElement } from "react";
import { SESSIONS } from "~/copy/account-control";
import { formatAge, formatDateTime } from "~/copy/format";
import type { OpenSession } from "~/services/sessions/select.server";
import { Badge } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { SettingRow } from "~/ui/setting-row";
import { useTimeZone } from "../../root-data";

export function SessionsCard({
  sessions,
  nowMs,
}: {
  sessions: OpenSession[];
  nowMs: number;
}): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Sessions ouvertes"
        description="Fermez celles que vous ne reconnaissez pas, puis changez de mot de passe."
        actions={
          sessions.length > 1 && (
            <ActionButton name="end-other-sessions">Fermer toutes les autres</ActionButton>
          )
        }
      />
      <ul className="divide-y">
        {sessions.map((session) => (
          <SessionRow key={session.id} {...session} nowMs={nowMs} />
        ))}
      </ul>
    </Card>
  );
}

function SessionRow(session: OpenSession & { nowMs: number }): ReactElement {
  const { id, createdAtMs, lastUsedAtMs, isCurrent, nowMs } = session;
  const device = session.device ?? SESSIONS.unknownDevice;
  const opened = `Ouverte le ${formatDateTime(createdAtMs, useTimeZone())}`;
  if (isCurrent) {
    return (
      <SettingRow title={device} description={opened}>
        <Badge tone="accent">Cette session</Badge>
      </SettingRow>
    );
  }
  return (
    <SettingRow
      title={device}
      description={`${opened} · Utilisée ${formatAge(nowMs - lastUsedAtMs)}`}
    >
      <ActionButton name="end-session" fields={{ session_id: id }}>
        Fermer<span className="sr-only"> : {device}</span>
      </ActionButton>
    </SettingRow>
  );
}
