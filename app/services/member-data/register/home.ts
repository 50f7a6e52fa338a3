import { brandings } from "~db/schema/branding";
import { briefSubscriptions } from "~db/schema/brief";
import { alertTallies, reportNotices } from "~db/schema/reports";
import { byId, type Holding, holding } from "../holding";

export const HOME_DATA: Holding[] = [
  holding(briefSubscriptions, byId(briefSubscriptions.userId), ["hour", "dueAtMs", "lastDay"]),
  holding(reportNotices, byId(reportNotices.userId), []),
  holding(alertTallies, byId(alertTallies.userId), ["month", "subject", "count"]),
  holding(brandings, byId(brandings.userId), ["name", "colour", "logoFormat", "logoBase64"]),
];
