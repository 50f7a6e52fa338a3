import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import type { readSpecialist } from "~/services/specialists/instructions.server";
import { Card, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { useTimeZone } from "../../root-data";

type Props = {
  versions: Awaited<ReturnType<typeof readSpecialist>>["earlier"];
  currentVersion: number;
};

export function VersionsCard({ versions, currentVersion }: Props): ReactElement {
  const timeZone = useTimeZone();
  return (
    <Card>
      <CardHeader
        title="Versions précédentes"
        description="Rétablir en publie une copie : rien ne se perd."
      />
      <ul className="divide-y">
        {versions.map(({ version, text, restoredFrom, savedAtMs }) => (
          <li key={version} className="space-y-2 p-4 text-sm sm:px-5">
            <div className="flex flex-wrap items-center justify-between gap-3">
              <p className="font-medium">
                {version === 0 ? "Version d'origine" : `Version ${version}`}{" "}
                <span className="font-normal text-faint">
                  {savedAtMs && formatDateTime(savedAtMs, timeZone)}
                  {restoredFrom !== null && `, copie de la version ${restoredFrom || "d'origine"}`}
                </span>
              </p>
              <ActionButton
                name="restore-instructions"
                fields={{ version: String(version), based_on: String(currentVersion) }}
              >
                Rétablir<span className="sr-only"> la version {version}</span>
              </ActionButton>
            </div>
            <p className="wrap-anywhere whitespace-pre-line text-muted">{text}</p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
