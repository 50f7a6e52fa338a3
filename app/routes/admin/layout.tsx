import { redirect } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import {
  ArrowLeft,
  Bot,
  ChartColumn,
  Database,
  Euro,
  FileText,
  Gauge,
  GraduationCap,
  HandCoins,
  Inbox,
  Settings,
  ShieldCheck,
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
      { to: "/admin/analytics", label: "Statistiques", icon: ChartColumn },
      { to: "/admin/reports", label: "Rapports", icon: FileText },
    ],
  },
  {
    label: "Membres et revenus",
    items: [
      { to: "/admin/users", label: "Utilisateurs", icon: Users },
      { to: "/admin/notifications", label: "Messages", icon: Inbox },
      { to: "/admin/finances", label: "Finances", icon: Euro },
      { to: "/admin/affiliate", label: "Affiliation", icon: HandCoins },
    ],
  },
  {
    label: "Produit",
    items: [
      { to: "/admin/ai-agents", label: "Agents IA", icon: Bot },
      { to: "/admin/trading-modes", label: "Modes de trading", icon: SlidersHorizontal },
      { to: "/admin/intelligence-webhooks", label: "Flux et webhooks", icon: Webhook },
      { to: "/admin/education", label: "Formations", icon: GraduationCap },
    ],
  },
  {
    label: "Système",
    items: [
      { to: "/admin/settings", label: "Réglages", icon: Settings },
      { to: "/admin/security", label: "Sécurité", icon: ShieldCheck },
      { to: "/admin/database", label: "Base de données", icon: Database },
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
