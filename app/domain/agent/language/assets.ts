import { foldAccents } from "../../fold-accents";
import { ASSET_NAMES, hasAssetName } from "../../markets/assets";
import type { Token } from "./tokens";

function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

const NICKNAMES = {
  ether: "ETH",
  ripple: "XRP",
  shiba: "SHIB",
  matic: "POL",
  xbt: "BTC",
  sandbox: "SAND",
  elrond: "EGLD",
  "binance coin": "BNB",
};

const BY_NAME: ReadonlyMap<string, string> = new Map([
  ...Object.entries(ASSET_NAMES).map(([ticker, name]) => [foldAccents(name), ticker] as const),
  ...Object.entries(NICKNAMES),
]);

/** Tickers that are first of all words: a coin only where a coin is expected on both sides. */
const COMMON_WORDS = words("ton etc fil algo comp uni gala dash one op sui");
const BEFORE_COIN = words(
  "le du de d l sur mes mon et ou vs pour entre analyse compare prix cours ajoute retire acheter vendre si quand rsi news vaut cote long short",
);
const AFTER_COIN = words(
  "? ! . , ; et ou vs en a au aux est il sur ce cette aujourd depuis monte baisse va vaut dans passe depasse perd prend fait cote maintenant avec pour ca c",
);

/** The others are coins, except in these turns of phrase. */
const NOT_COINS =
  /\b(est|sont|suis|reste|tombe|cloue) au sol$|\bsous sol$|\b(un|ce|ton) link$|\bune avalanche$/;

const ACRONYMS =
  words(`rsi macd sma ema mm mme mms atr adx obv mfi bb var dca pfu pru ath fomo fud hodl ia ai ok pv mv pnl
  api etf sec fed bce usa us ue nft defi eur usd rr ta at ttc csv pdf kyc mica cac roi urgent mdr lol ete tva pea jjmm`);

/** After « le prix du », a word that is not one of these names an asset. */
const NOT_ASSETS =
  /^(marche|crypto|coin|alt|jour|moment|matin|soir|mois|annee|semaine|derni|revient|portefeuille|signa|figure|risque|impot|tendance|support|resistance|volume|moyenne|bande|stoch|bollinger|actu|news|favoris|long|court|daily|journalier|entree|achat|vente|stop|objectif|cloture|niveau|situation|strategie|backtest|sentiment|hausse|baisse|volatil|prix|cours|graphique|(mon|ma|mes|ces?|cette|son|sa|ses|tou[st]|toutes|une?|la|les?|an)$|quel|combien|temps|halving|levier|staking|dca|trading)/;
const NAMES_ASSET =
  /((prix|cours|cote|rsi|macd|tendance|supports?|resistances?|penses tu|pensez vous|news|actus?|actualites?|avis|signal|signaux) (du|de|d|sur)( le| l| la)?|(vaut|coute|analyse|acheter) (le|l)|^et (sur|pour)( le| l)?|^analyse)$/;

/** The question in the rules' spelling, each asset written `@BTC`. Unknown coins are marked too. */
export function markAssets(tokens: readonly Token[], listed: ReadonlySet<string>): string {
  let text = "";
  for (let index = 0; index < tokens.length; index++) {
    const { word, isMarked } = tokens[index] as Token;
    const next = tokens[index + 1]?.word ?? ".";
    const pair = BY_NAME.get(`${word} ${next}`);
    if (pair) index++;
    const ticker = pair ?? tickerOf({ word, isMarked }, text, next, listed);
    text = `${text} ${ticker ? `@${ticker}` : word}`.trim();
  }
  // The quote of a pair or of an amount is no subject.
  return text.replace(/(@\w+|\d|\ben) @USD[TC]\b/g, "$1 usd");
}

function tickerOf(
  { word, isMarked }: Token,
  before: string,
  next: string,
  listed: ReadonlySet<string>,
): string | undefined {
  if (ACRONYMS.has(word) || !/^[a-z]{2,20}$/.test(word)) return undefined;
  if (NOT_COINS.test(`${before} ${word}`) && !isMarked) return undefined;
  const upper = word.toUpperCase();
  const isKnown = hasAssetName(upper) && !COMMON_WORDS.has(word);
  if (isKnown) return upper;
  if (COMMON_WORDS.has(word) || listed.has(upper)) {
    const previous = before.split(" ").at(-1) ?? "";
    const isExpected = previous === "" || BEFORE_COIN.has(previous) || /^[@\d]/.test(previous);
    return isMarked || (isExpected && (AFTER_COIN.has(next) || hasAssetName(next.toUpperCase())))
      ? upper
      : undefined;
  }
  const pairBase = /^(.+?)(usdt|usdc|usd|eur)$/.exec(upper.toLowerCase())?.[1]?.toUpperCase();
  const named =
    BY_NAME.get(word) ?? (word.length > 5 ? BY_NAME.get(word.replace(/[es]$/, "")) : undefined);
  if (named || (pairBase && hasAssetName(pairBase))) return named ?? pairBase;
  if (NOT_ASSETS.test(word) || BEFORE_COIN.has(word) || AFTER_COIN.has(word)) return undefined;
  const isCoinLike = (isMarked && word.length <= 5) || /(?<!stable|meme|shit)coin$/.test(word);
  return isCoinLike || (NAMES_ASSET.test(before) && AFTER_COIN.has(next)) ? upper : undefined;
}

export function assetsIn(text: string): string[] {
  return [...new Set(text.match(/(?<=@)[A-Z]+/g))];
}
