import { redirect } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import {
  ArrowLeft,
  Bot,
  Euro,
  Gauge,
  GraduationCap,
  HandCoins,
  Inbox,
  ScrollText,
  Settings,
  SlidersHorizontal,
  Users,
  Webhook,
} from "lucide-react";
import type { ReactElement } from "react";
import { loaderFor } from "~/http/loader.server";
import type { SidebarGroup, SidebarItem } from "~/ui/shell/sidebar-links";
import { Shell, shellData } from "../shell";

const GROUPS: SidebarGroup[] = [
  {
    label: "Pilotage",
    items: [
      { to: "/admin/dashboard", label: "Vue d'ensemble", icon: Gauge },
      { to: "/admin/users", label: "Utilisateurs", icon: Users },
      { to: "/admin/ai-agents", label: "Agents IA", icon: Bot },
      { to: "/admin/trading-modes", label: "Modes de trading", icon: SlidersHorizontal },
      { to: "/admin/notifications", label: "Messages", icon: Inbox },
      { to: "/admin/education", label: "Formations", icon: GraduationCap },
    ],
  },
  {
    label: "Revenus",
    items: [
      { to: "/admin/finances", label: "Finances", icon: Euro },
      { to: "/admin/affiliate", label: "Affiliation", icon: HandCoins },
    ],
  },
  {
    label: "Système",
    items: [
      { to: "/admin/intelligence-webhooks", label: "Flux et webhooks", icon: Webhook },
      { to: "/admin/settings", label: "Réglages", icon: Settings },
      { to: "/admin/security", label: "Sécurité", icon: ScrollText },
    ],
  },
];

const BOTTOM_ITEMS: SidebarItem[] = [{ to: "/dashboard", label: "Espace membre", icon: ArrowLeft }];

export const loader = loaderFor("admin", shellData);

/** A POST to `/admin` itself lands here, and meets the same gate. */
export const action = loaderFor("admin", () => redirect("/admin/dashboard"));

export default function AdminLayout(): ReactElement {
  const shell = useLoaderData<typeof loader>();
  return <Shell {...shell} areaLabel="Administration" groups={GROUPS} bottomItems={BOTTOM_ITEMS} />;
}
