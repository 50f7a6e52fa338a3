import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink, buttonClass } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";

export function RecoveryCodesCard({ codes }: { codes: string[] }): ReactElement {
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(codes.join("\n"))}`;
  return (
    <Card role="status" className="border-accent/50">
      <CardHeader
        title="Votre compte est protégé. Gardez ces codes de secours"
        description="Chacun remplace une fois votre téléphone. Rangez-les ailleurs que sur lui : ils ne seront plus affichés."
      />
      <CardBody className="space-y-4">
        <ul className="grid gap-2 rounded-lg bg-raised p-4 text-center font-mono text-sm sm:grid-cols-2">
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
        <div className="flex flex-wrap gap-2">
          <a
            href={file}
            download="codes-de-secours.txt"
            className={buttonClass({ variant: "secondary" })}
          >
            <Download />
            Télécharger
          </a>
          <ButtonLink to="/dashboard/profile">Je les ai rangés</ButtonLink>
        </div>
      </CardBody>
    </Card>
  );
}
