import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { BOTS_PATH } from "~/copy/bots/messages";
import { ButtonLink } from "~/ui/button";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";

export function BotsHeader({ current }: { current: "list" | "webhook" }): ReactElement {
  const tabs = [
    { to: BOTS_PATH, label: "Bots", current: current === "list" },
    { to: `${BOTS_PATH}/webhook`, label: "Webhook", current: current === "webhook" },
  ];
  return (
    <>
      <PageHeader
        title="Bots fictifs"
        description="Un bot applique une stratégie à chaque clôture, sur un compte fictif, même quand le site est fermé."
        actions={
          <ButtonLink to={`${BOTS_PATH}/new`}>
            <Plus />
            Nouveau bot
          </ButtonLink>
        }
      />
      <Tabs label="Sections des bots" tabs={tabs} />
    </>
  );
}
