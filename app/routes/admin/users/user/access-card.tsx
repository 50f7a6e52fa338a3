import type { ReactElement } from "react";
import { formatDateTime, plural } from "~/copy/format";
import type { UserDetail } from "~/services/users/read.server";
import { Card, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { SettingRow } from "~/ui/setting-row";
import { useTimeZone } from "../../../root-data";

export function AccessCard({
  suspendedAtMs,
  sessionCount,
  lastUseMs,
  hasTwoFactors,
}: UserDetail): ReactElement {
  const timeZone = useTimeZone();
  const inUse = `${plural(sessionCount, "ouverte")}, dernière activité le ${formatDateTime(lastUseMs, timeZone)}.`;
  return (
    <Card>
      <CardHeader title="Accès" />
      <ul className="divide-y">
        <SettingRow
          title="Sessions"
          description={sessionCount > 0 ? inUse : "Aucune n'est ouverte."}
        >
          {sessionCount > 0 && (
            <ActionButton name="end-user-sessions">Fermer les sessions</ActionButton>
          )}
        </SettingRow>
        <SettingRow
          title="Double authentification"
          description={
            hasTwoFactors
              ? "Activée. Ne la réinitialisez qu'après avoir vérifié l'identité du membre : son mot de passe suffira ensuite."
              : "Désactivée."
          }
        >
          {hasTwoFactors && (
            <ActionButton name="reset-two-factor" variant="danger">
              Réinitialiser
            </ActionButton>
          )}
        </SettingRow>
        {suspendedAtMs ? (
          <SettingRow
            title={`Suspendu depuis le ${formatDateTime(suspendedAtMs, timeZone)}`}
            description="Une fois le compte rétabli, ses clés d'API et ses alertes reprennent."
          >
            <ActionButton name="reinstate-user">Rétablir</ActionButton>
          </SettingRow>
        ) : (
          <SettingRow
            title="Suspension"
            description="Ferme ses sessions, et arrête ses clés d'API, ses emails, ses alertes et le versement de ses commissions. Rien n'est effacé, et un abonnement continue, avec ses emails."
          >
            <ActionButton name="suspend-user" variant="danger">
              Suspendre
            </ActionButton>
          </SettingRow>
        )}
      </ul>
    </Card>
  );
}
