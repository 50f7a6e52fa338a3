/** Shorthand and slang, without accents. */
const SHORTHAND: ReadonlyMap<string, string> = new Map(
  Object.entries({
    bcp: "beaucoup",
    cb: "combien",
    cmb: "combien",
    cbien: "combien",
    cest: "c est",
    ckoi: "c est quoi",
    koi: "quoi",
    ki: "qui",
    kel: "quel",
    keske: "qu est ce que",
    kesako: "c est quoi",
    quest: "qu est",
    pk: "pourquoi",
    pq: "pourquoi",
    pkoi: "pourquoi",
    ajd: "aujourd hui",
    auj: "aujourd hui",
    aujourdhui: "aujourd hui",
    jai: "j ai",
    jsuis: "je suis",
    chui: "je suis",
    ya: "y a",
    stp: "",
    svp: "",
    pf: "portefeuille",
    ptf: "portefeuille",
    portfolio: "portefeuille",
    wallet: "portefeuille",
    portefeuil: "portefeuille",
    portif: "portefeuille",
    bag: "portefeuille",
    bags: "portefeuille",
    watchlist: "favoris",
    pump: "monte",
    pumpe: "monte",
    pompe: "monte",
    grimpe: "monte",
    dump: "baisse",
    dumpe: "baisse",
    devisse: "baisse",
    degringole: "baisse",
    plonge: "baisse",
    sl: "stop",
    tp: "objectif",
    balles: "eur",
    euro: "eur",
    euros: "eur",
    "€": "eur",
    dollar: "usd",
    dollars: "usd",
    $: "usd",
    "%": "pct",
    pourcent: "pct",
    pourcents: "pct",
    versus: "vs",
    deux: "2",
    trois: "3",
    quatre: "4",
    cinq: "5",
    six: "6",
    sept: "7",
    dix: "10",
    quinze: "15",
    vingt: "20",
    trente: "30",
    eterum: "ethereum",
    oversold: "survendu",
    overbought: "surachete",
    flag: "drapeau",
    wedge: "biseau",
    ceder: "vendre",
    cede: "vends",
    epargne: "portefeuille",
    placements: "portefeuille",
    investissements: "portefeuille",
    boll: "bollinger",
    cotation: "cours",
    tarif: "prix",
    kezako: "c est quoi",
    kelle: "quelle",
    kan: "quand",
    jveux: "je veux",
    jv: "je vais",
    jpeux: "je peux",
    jdois: "je dois",
    qd: "quand",
    mtn: "maintenant",
    tt: "tout",
    ds: "dans",
    pr: "pour",
    notif: "notification",
    fav: "favoris",
    favs: "favoris",
    chart: "graphique",
    benef: "gain",
    benefs: "gains",
    benefices: "gains",
    profits: "gains",
    pv: "plus value",
    thune: "argent",
    fric: "argent",
    pognon: "argent",
    "<": "sous",
    ">": "dessus",
    "&": "et",
  }),
);

/** Words worth mending. None is one slip away from a common French word of another meaning. */
const KEYWORDS =
  `bitcoin ethereum solana cardano dogecoin polkadot chainlink litecoin ripple avalanche
  uniswap arbitrum monero algorand toncoin bittensor celestia filecoin portefeuille resistance support
  analyse tendance signaux compare actualite volatilite bollinger stochastique combien pourquoi position
  favoris alerte backtest sentiment fiscalite pattern risque impots objectif semaine drawdown performance
  previens explique indicateur graphique strategie historique diversifie capitalisation`.split(
    /\s+/,
  );

const SHORTEST_MENDED = 5;

/** One word without accents, as the rules know it. It may become several, or none. */
export function respell(word: string): string {
  const expanded = SHORTHAND.get(word);
  if (expanded !== undefined) return expanded;
  if (word.length < SHORTEST_MENDED) return word;
  const isSlipOf = (keyword: string): boolean =>
    keyword[0] === word[0] &&
    !word.startsWith(keyword) &&
    (isOneSlipAway(word, keyword) || soundOf(word) === soundOf(keyword));
  return KEYWORDS.find(isSlipOf) ?? word;
}

/** The same for « signo » and « signaux », or « analise » and « analyse ». */
function soundOf(word: string): string {
  return word
    .replace(/e?au/g, "o")
    .replace(/qu|c(?![ehi])/g, "k")
    .replace(/en/g, "an")
    .replace(/y/g, "i")
    .replace(/[cz]/g, "s")
    .replace(/h|[sx]$/g, "")
    .replace(/(.)\1/g, "$1");
}

/** A letter added, dropped, changed, or swapped with the next. */
function isOneSlipAway(typed: string, meant: string): boolean {
  let same = 0;
  while (same < typed.length && typed[same] === meant[same]) same++;
  const [a, b] = [typed.slice(same), meant.slice(same)];
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwap || a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1);
}
