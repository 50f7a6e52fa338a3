import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { pageMeta } from "~/ui/page-meta";
import { NotFoundScreen } from "~/ui/shell/not-found-screen";

export const meta = pageMeta({ title: "Page non trouvée", isPrivate: true });

export default function NotFoundPage(): ReactElement {
  const { inShell } = useLoaderData<{ inShell: boolean }>();
  return <NotFoundScreen inShell={inShell} />;
}
