import type { Specialist } from "../specialists";
import { currencyOf } from "./amounts";
import { assetsIn, markAssets } from "./assets";
import { type Clause, splitClauses } from "./clauses";
import { guessIntent } from "./hints";
import { type Intent, LAST_RULES, matchIntent } from "./intents";
import { withoutRefused } from "./negation";
import { readSlots, type Slots } from "./slots";
import { tokenise } from "./tokens";

export interface Request {
  intent: Intent | "off-topic";
  assets: string[];
  slots: Slots;
}

export interface Setting {
  /** The tickers that have a market. */
  listed: ReadonlySet<string>;
  today: { year: number; dayOfYear: number };
  specialist: Specialist | null;
}

/** What a bare « SOL ? » asks of each specialist. */
const HABITS: Record<Specialist, Intent[]> = {
  "alpha-analyst": ["quote", "holdings"],
  "signal-master": ["signals", "levels"],
  "guardian-risk": ["indicator", "levels"],
  "opportunity-hunter": ["patterns", "news"],
};

const NEED_ASSET = new Set<string>(
  "quote reading indicator levels size sale alert watch unwatch compare".split(" "),
);
const TAKE_ASSET = new Set<string>([
  ...NEED_ASSET,
  ..."signals patterns news holdings scenario backtests prediction advice cause".split(" "),
]);
const ASIDES = new Set<string>("why help thanks greeting unknown-term off-topic".split(" "));
const REFERS_BACK =
  /^(et|du coup|alors|(il )?y a)\b|\b(dessus|lui|son|sa|ses|il va|ca va \w+er|j en|en (acheter|vendre)|cet actif|cette crypto)\b/;
const WHOLE_MARKET =
  /marche|general|global|\btou(s|tes)\b|portefeuille|quel\w* (crypto|coin)|\bquoi\b/;

/** Reads the last question in the light of those before it. `topic` is what it follows. */
export function understand(
  questions: readonly string[],
  setting: Setting,
): { requests: Request[]; topic: Request[] } {
  let requests: Request[] = [];
  let topic: Request[] = [];
  let subject: string[] = [];
  for (const question of questions) {
    if (requests.some(({ intent }) => !ASIDES.has(intent))) topic = requests;
    subject = topic.findLast(({ assets }) => assets.length > 0)?.assets ?? subject;
    const text = withoutRefused(markAssets(tokenise(question), setting.listed));
    requests = read(text, topic, subject, setting);
  }
  return { requests, topic };
}

function read(text: string, topic: Request[], subject: string[], setting: Setting): Request[] {
  const clauses = splitClauses(text);
  const [assets, slots] = [assetsIn(text), readSlots(text, setting.today)];
  const isSizing =
    topic.at(-1)?.intent === "size" && (slots.stop ?? slots.risk ?? slots.capital ?? slots.target);
  if (isSizing && clauses.every(({ intent }) => ["size", "risk", "holdings"].includes(intent))) {
    return topic.map((request) => amend(request, assets, slots));
  }
  if (clauses.length > 0)
    return clauses.map((clause) => toRequest(clause, clauses, topic, subject, setting));

  const last = matchIntent(LAST_RULES, text);
  const { terms, ...changes } = slots;
  const isShort = text.split(" ").length <= 6 || /^(et|pareil|idem|meme chose|plutot)\b/.test(text);
  const isBare = assets.length === 0;
  if (last && isBare) return [{ intent: last, assets, slots }];
  const amendable = topic.filter(
    ({ intent }) => isBare || TAKE_ASSET.has(intent) || intent === "glossary",
  );
  if (isShort && amendable.length > 0 && (!isBare || Object.keys(changes).length > 0)) {
    return amendable.map((request) => amend(request, assets, changes));
  }
  const guess = assets.length > 1 ? undefined : guessIntent(text);
  if (guess) return [{ intent: guess, assets, slots: { indicators: ["atr"], ...slots } }];
  if (isBare) return [{ intent: "off-topic", assets, slots }];
  if (assets.length > 1) return [{ intent: "compare", assets, slots }];
  const habits = setting.specialist ? HABITS[setting.specialist] : (["reading"] as const);
  const intents = (slots.days ?? slots.currency) ? (["quote"] as const) : habits;
  return intents.map((intent) => ({ intent, assets, slots: { indicators: ["atr"], ...slots } }));
}

function toRequest(
  { intent, text }: Clause,
  all: Clause[],
  topic: Request[],
  subject: string[],
  { today }: Setting,
): Request {
  const slots = readSlots(text, today);
  const whole = all.map((clause) => clause.text).join(" ");
  const own = assetsIn(text);
  const isAboutOne = NEED_ASSET.has(intent) || (TAKE_ASSET.has(intent) && !WHOLE_MARKET.test(text));
  const isContinued =
    NEED_ASSET.has(intent) ||
    REFERS_BACK.test(text) ||
    ["advice", "prediction", "cause"].includes(intent);
  let assets = own;
  if (own.length === 0 && isAboutOne) assets = assetsIn(whole);
  if (assets.length === 0 && isAboutOne && isContinued) assets = subject;
  if (intent === "compare" && own.length === 1) assets = [...new Set([...subject, ...own])];
  // « Et le MACD ? » stays in the timeframe of the question before.
  const earlier =
    own.length === 0 || text.startsWith("et ") ? topic.at(-1)?.slots.timeframe : undefined;
  const timeframe =
    slots.timeframe ?? readSlots(whole, today).timeframe ?? (isContinued ? earlier : undefined);
  return { intent, assets, slots: { ...slots, timeframe } };
}

/** The same request, for another asset, timeframe or amount. */
function amend(request: Request, assets: string[], changes: Slots): Request {
  const { intent } = request;
  const isNewAsset =
    assets.length > 0 && request.assets.length > 0 && assets[0] !== request.assets[0];
  const { stop, entry, target, amount, way, isOddTimeframe, dateUse, ...portable } = request.slots;
  // A price means nothing on another asset.
  const prices = isNewAsset
    ? { stop: stop?.unit === "percent" ? stop : undefined }
    : { stop, entry, target };
  const sums = isNewAsset && intent === "alert" ? {} : { amount, way };
  // « Et l'ETH ? » keeps the date asked for; « et sur 7 jours ? » replaces it.
  const date = changes.days ? {} : { dateUse };
  const slots: Slots = { ...portable, ...date, ...prices, ...sums, ...changes };
  if (
    intent === "size" &&
    changes.amount &&
    slots.risk &&
    (currencyOf(slots.risk) ? currencyOf(changes.amount) : changes.amount.unit === "percent")
  ) {
    Object.assign(slots, { risk: changes.amount, amount });
  }
  if (intent === "alert" && changes.amount && !changes.way)
    slots.way = request.slots.amount ? undefined : way;
  if (intent === "glossary" && assets.length > 0) {
    return {
      intent: slots.indicators
        ? "indicator"
        : slots.terms?.[0] === "support"
          ? "levels"
          : "reading",
      assets,
      slots,
    };
  }
  if (intent === "quote" && changes.timeframe) return { ...request, intent: "reading", slots };
  if (intent === "reading" && changes.days) return { ...request, intent: "quote", slots };
  if (assets.length === 0) return { ...request, slots };
  const isAdded = intent === "compare" && assets.length === 1;
  return { intent, assets: isAdded ? [...new Set([...request.assets, ...assets])] : assets, slots };
}
