import type { Holding } from "./holding";
import { ACCOUNT_DATA } from "./register/account";
import { AGENT_DATA } from "./register/agent";
import { ALERT_DATA } from "./register/alerts";
import { AUDIENCE_DATA } from "./register/audience";
import { BACKTEST_DATA } from "./register/backtests";
import { BILLING_DATA } from "./register/billing";
import { BOT_DATA } from "./register/bots";
import { COMMUNITY_DATA } from "./register/community";
import { HOME_DATA } from "./register/home";
import { SUPPORT_DATA } from "./register/support";
import { TRADING_DATA } from "./register/trading";

/** All that is stored about a member. Parents come before their children: erasure runs backwards. */
export const MEMBER_DATA: Holding[] = [
  ...ACCOUNT_DATA,
  ...TRADING_DATA,
  ...BACKTEST_DATA,
  ...ALERT_DATA,
  ...HOME_DATA,
  ...BOT_DATA,
  ...AGENT_DATA,
  ...AUDIENCE_DATA,
  ...SUPPORT_DATA,
  ...COMMUNITY_DATA,
  ...BILLING_DATA,
];
