import type { ReactElement } from "react";
import { loaderFor } from "~/http/loader.server";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";

export const meta = pageMeta({ title: "Dashboard", isPrivate: true });

export const loader = loaderFor("member", () => null);

export default function DashboardHome(): ReactElement {
  return <PageHeader title="Marchés" />;
}
