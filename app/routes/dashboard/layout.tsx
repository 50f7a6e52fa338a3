import { useLoaderData } from "@remix-run/react";
import {
  BellRing,
  Calculator,
  Cpu,
  Crosshair,
  FlaskConical,
  GraduationCap,
  Handshake,
  Landmark,
  LayoutDashboard,
  LifeBuoy,
  Radar,
  Settings,
  Shapes,
  ShieldCheck,
  User,
  Wallet,
} from "lucide-react";
import type { ReactElement } from "react";
import { loaderFor } from "~/http/loader.server";
import type { SidebarGroup, SidebarItem } from "~/ui/shell/sidebar-links";
import { Shell, shellData } from "../shell";

const GROUPS: SidebarGroup[] = [
  {
    label: "Navigation Principale",
    items: [
      { to: "/dashboard", label: "Dashboard", icon: LayoutDashboard, end: true },
      { to: "/dashboard/intel-tracker", label: "Live Tracker", icon: Radar },
      { to: "/dashboard/patterns", label: "Pattern Detection", icon: Shapes, badge: "Beta" },
      { to: "/dashboard/risk", label: "Risk Management", icon: ShieldCheck },
      { to: "/dashboard/portfolio", label: "Portfolio", icon: Wallet },
    ],
  },
  {
    label: "Outils",
    items: [
      { to: "/dashboard/signals", label: "Signaux", icon: Crosshair },
      { to: "/dashboard/strategies", label: "Stratégies", icon: FlaskConical },
      { to: "/dashboard/strategies/bots", label: "Bots fictifs", icon: Cpu },
      { to: "/dashboard/alerts", label: "Alertes", icon: BellRing },
      { to: "/dashboard/ticket", label: "Ticket d'ordre", icon: Calculator },
      { to: "/dashboard/tax", label: "Fiscalité", icon: Landmark },
    ],
  },
  {
    label: "Communauté",
    items: [
      { to: "/dashboard/education", label: "Formations", icon: GraduationCap },
      { to: "/dashboard/affiliate", label: "Affiliation", icon: Handshake },
    ],
  },
];

const BOTTOM_ITEMS: SidebarItem[] = [
  { to: "/dashboard/profile", label: "Profil", icon: User },
  { to: "/dashboard/settings", label: "Paramètres", icon: Settings },
  { to: "/contact", label: "Support", icon: LifeBuoy },
];

export const loader = loaderFor("member", shellData);

export default function DashboardLayout(): ReactElement {
  return <Shell {...useLoaderData<typeof loader>()} groups={GROUPS} bottomItems={BOTTOM_ITEMS} />;
}
