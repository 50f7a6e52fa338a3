import { useLoaderData } from "@remix-run/react";
import {
  BellRing,
  Bot,
  Calculator,
  ChartCandlestick,
  Cpu,
  Crosshair,
  FileText,
  FlaskConical,
  Gavel,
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
  Users,
  Wallet,
} from "lucide-react";
import type { ReactElement } from "react";
import { isDemoAddress } from "~/domain/accounts/demo";
import { hasRole } from "~/domain/accounts/roles";
import { loaderFor } from "~/http/loader.server";
import { brandingInUse } from "~/services/branding/read.server";
import { Branded } from "~/ui/own-brand";
import type { SidebarGroup, SidebarItem } from "~/ui/shell/sidebar-links";
import { Announcements } from "../announcements/banner";
import { Shell, shellData } from "../shell";
import { planStateOf } from "./plan/plan-state.server";
import { StandingBanner } from "./plan/standing-banner";

const GROUPS: SidebarGroup[] = [
  {
    label: "Navigation Principale",
    items: [
      { to: "/dashboard", label: "Dashboard", icon: LayoutDashboard, end: true },
      { to: "/dashboard/ai-agent", label: "Agent IA", icon: Bot },
      { to: "/dashboard/intel-tracker", label: "Live Tracker", icon: Radar },
      { to: "/dashboard/patterns", label: "Pattern Detection", icon: Shapes, badge: "Beta" },
      { to: "/dashboard/risk", label: "Risk Management", icon: ShieldCheck },
      { to: "/dashboard/portfolio", label: "Portfolio", icon: Wallet },
    ],
  },
  {
    label: "Outils",
    items: [
      { to: "/dashboard/markets", label: "Marchés", icon: ChartCandlestick },
      { to: "/dashboard/signals", label: "Signaux", icon: Crosshair },
      { to: "/dashboard/strategies", label: "Stratégies", icon: FlaskConical },
      { to: "/dashboard/strategies/bots", label: "Bots fictifs", icon: Cpu },
      { to: "/dashboard/alerts", label: "Alertes", icon: BellRing },
      { to: "/dashboard/ticket", label: "Ticket d'ordre", icon: Calculator },
      { to: "/dashboard/tax", label: "Fiscalité", icon: Landmark },
      { to: "/dashboard/reports", label: "Rapport mensuel", icon: FileText },
    ],
  },
  {
    label: "Communauté",
    items: [
      { to: "/dashboard/members", label: "Membres", icon: Users },
      { to: "/dashboard/education", label: "Formations", icon: GraduationCap },
      { to: "/dashboard/affiliate", label: "Affiliation", icon: Handshake },
    ],
  },
];

const MODERATION: SidebarItem = { to: "/dashboard/moderation", label: "Modération", icon: Gavel };

const MODERATOR_GROUPS: SidebarGroup[] = GROUPS.map((group) =>
  group.label === "Outils" ? { ...group, items: [...group.items, MODERATION] } : group,
);

const BOTTOM_ITEMS: SidebarItem[] = [
  { to: "/dashboard/profile", label: "Profil", icon: User },
  { to: "/dashboard/settings", label: "Paramètres", icon: Settings },
  { to: "/dashboard/support", label: "Support", icon: LifeBuoy },
];

export const loader = loaderFor("member", (args) => ({
  ...shellData(args),
  plan: planStateOf(args.ctx),
  branding: brandingInUse(args.ctx.actor),
  announcements: args.ctx.actor.announcements ?? [],
  isModerator: hasRole(args.ctx.actor.roles, "moderator"),
}));

export default function DashboardLayout(): ReactElement {
  const { isModerator, plan, branding, announcements, ...shell } = useLoaderData<typeof loader>();
  return (
    <Branded branding={branding}>
      <Shell
        {...shell}
        banner={
          <>
            {!isDemoAddress(shell.viewer.email) && <StandingBanner standing={plan.standing} />}
            <Announcements items={announcements} />
          </>
        }
        groups={isModerator ? MODERATOR_GROUPS : GROUPS}
        bottomItems={BOTTOM_ITEMS}
      />
    </Branded>
  );
}
