import type { ReactElement } from "react";
import { Select } from "~/ui/controls/select";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";

const SECTIONS = {
  inbox: { to: "/admin/notifications", label: "Réception" },
  announcements: { to: "/admin/notifications/announcements", label: "Annonces" },
  subscribers: { to: "/admin/notifications/subscribers", label: "Abonnés" },
  campaigns: { to: "/admin/notifications/campaigns", label: "Campagnes" },
  outbox: { to: "/admin/notifications/outbox", label: "Envois" },
};

export function MessagesHeader({ current }: { current: keyof typeof SECTIONS }): ReactElement {
  const tabs = Object.entries(SECTIONS).map(([name, tab]) => ({
    ...tab,
    current: name === current,
  }));
  return (
    <>
      <PageHeader title="Messages" />
      <Tabs label="Sections des messages" tabs={tabs} />
    </>
  );
}

interface FilterProps {
  show: string;
  /** By value. « Tous les états » is added. */
  names: Record<string, string>;
}

export function StateFilter({ show, names }: FilterProps): ReactElement {
  return (
    <Select key={show} name="show" aria-label="État" defaultValue={show}>
      {Object.entries({ all: "Tous les états", ...names }).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </Select>
  );
}
