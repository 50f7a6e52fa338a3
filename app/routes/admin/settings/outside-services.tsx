import type { ReactElement } from "react";
import { type OutsideService, SERVICE_STATES } from "~/copy/outside-services";
import { Badge, type BadgeTone } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { SettingRow } from "~/ui/setting-row";

const TONES: Record<OutsideService["state"], BadgeTone> = {
  off: "neutral",
  configured: "info",
  answering: "success",
  failing: "warning",
};

export function OutsideServices({ services }: { services: OutsideService[] }): ReactElement {
  return (
    <Card id="services">
      <CardHeader
        title="Services extérieurs"
        description="Leurs clés se règlent dans l'environnement du serveur, et ne s'affichent jamais."
      />
      <ul className="divide-y">
        {services.map(({ name, state, detail }) => (
          <SettingRow key={name} title={name} description={detail}>
            <Badge tone={TONES[state]}>{SERVICE_STATES[state]}</Badge>
          </SettingRow>
        ))}
      </ul>
    </Card>
  );
}
