export interface Capability {
  isAvailable: boolean;
  /** Its page in the member area. */
  path?: string;
}

/** What Vigie does today. The public site marks everything else « Bientôt » and never links to it. */
export const CAPABILITIES = {
  analysis: { isAvailable: true, path: "/dashboard" },
  api: { isAvailable: true, path: "/dashboard/settings/api" },
  affiliate: { isAvailable: true, path: "/dashboard/affiliate" },
  patterns: { isAvailable: true, path: "/dashboard/patterns" },
  signals: { isAvailable: true, path: "/dashboard/signals" },
  tracker: { isAvailable: true, path: "/dashboard/intel-tracker" },
  alerts: { isAvailable: true, path: "/dashboard/alerts" },
  agent: { isAvailable: true, path: "/dashboard/ai-agent" },
  portfolio: { isAvailable: true, path: "/dashboard/portfolio" },
  risk: { isAvailable: true, path: "/dashboard/risk" },
  tax: { isAvailable: true, path: "/dashboard/tax" },
  backtests: { isAvailable: true, path: "/dashboard/strategies" },
  autoTrading: { isAvailable: true, path: "/dashboard/strategies/bots" },
  community: { isAvailable: true, path: "/dashboard/members" },
  education: { isAvailable: true, path: "/dashboard/education" },
  support: { isAvailable: true, path: "/dashboard/support" },
  billing: { isAvailable: true, path: "/dashboard/settings/billing" },
  customAi: { isAvailable: true, path: "/dashboard/ai-agent/settings" },
  integrations: { isAvailable: true, path: "/dashboard/settings/webhooks" },
  reports: { isAvailable: true, path: "/dashboard/reports" },
  multiAccount: { isAvailable: true, path: "/dashboard/portfolio-data/portfolios" },
  whiteLabel: { isAvailable: true, path: "/dashboard/settings/branding" },
} as const satisfies Record<string, Capability>;

export type CapabilityId = keyof typeof CAPABILITIES;

export function isSoon(id: CapabilityId): boolean {
  return !CAPABILITIES[id].isAvailable;
}

export function pageOf(id: CapabilityId): string | undefined {
  const { isAvailable, path }: Capability = CAPABILITIES[id];
  return isAvailable ? path : undefined;
}

/** Where a button about a capability leads: its page, or the member area until it has one. */
export function destinationOf(id: CapabilityId): string {
  return pageOf(id) ?? "/dashboard";
}
