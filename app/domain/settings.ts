import { type CommissionTerms, DEFAULT_TERMS } from "./affiliate/commission";
import { type Budget, DEFAULT_BUDGET } from "./agent-model/budget";
import { DEFAULT_ROSTER, type Roster } from "./agent-model/roster";
import { DEFAULT_MODES, type Mode, type ModeLimits } from "./bots/modes";
import { type Brand, DEFAULT_BRAND } from "./brand";

/** What an admin can change while the site runs. Each section is stored and saved as a whole. */
export interface Settings {
  accounts: { passwordMinLength: number; signUpsOpen: boolean };
  affiliate: { cookieNeedsConsent: boolean };
  /** Until an admin decides, the agent reads holdings locally and not in a deployment. */
  agent: { readsHoldings: boolean | null };
  brand: Brand;
  /** Null while the public site shows its demonstration figures. */
  figures: { measured: MeasuredFigures | null };
  security: { staffNeedsTwoFactors: boolean };
  /** Until an admin decides, order webhooks are on locally and off in a deployment. */
  bots: { areStopped: boolean; allowsOrderWebhooks: boolean | null };
  commissions: CommissionTerms;
  community: { discordInvite?: string };
  company: Company;
  support: SupportTerms;
  modelBudget: Budget;
  specialists: Roster;
  tradingModes: Record<Mode, ModeLimits>;
}

export interface MeasuredFigures {
  atMs: number;
  isSimulated: boolean;
  members: number;
  markets: number;
  openSignals: number;
  closedSignals: number;
}

/** The operator's own words, such as « 1 jour ouvré ». Nothing is promised where they gave none. */
export interface SupportTerms {
  hours?: string;
  delay?: string;
  priorityDelay?: string;
  /** When someone is set aside for Enterprise, such as « 24/7 ». */
  dedicatedHours?: string;
}

export type Company = Partial<Record<CompanyDetail, string>>;

/** The legal notice that French law asks of an online seller (LCEN, Code de la consommation). */
export const COMPANY_DETAILS = [
  "name",
  "address",
  "phone",
  "registration",
  "capital",
  "vatNumber",
  "publicationDirector",
  "host",
  "mediator",
  "supportEmail",
] as const;
export type CompanyDetail = (typeof COMPANY_DETAILS)[number];

export const PASSWORD_LENGTH = { min: 6, highestMin: 64, max: 256 } as const;

export const DEFAULT_SETTINGS: Settings = {
  accounts: { passwordMinLength: PASSWORD_LENGTH.min, signUpsOpen: true },
  affiliate: { cookieNeedsConsent: false },
  agent: { readsHoldings: null },
  brand: DEFAULT_BRAND,
  figures: { measured: null },
  security: { staffNeedsTwoFactors: false },
  bots: { areStopped: false, allowsOrderWebhooks: null },
  commissions: DEFAULT_TERMS,
  community: {},
  company: {},
  support: {},
  modelBudget: DEFAULT_BUDGET,
  specialists: DEFAULT_ROSTER,
  tradingModes: DEFAULT_MODES,
};

export function missingCompanyDetails(company: Company): CompanyDetail[] {
  return COMPANY_DETAILS.filter((detail) => !company[detail]);
}
