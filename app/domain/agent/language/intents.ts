import { TERM_SPELLINGS } from "../terms";
import { assetsIn } from "./assets";

/** Its cues must all be found in the clause, where an asset is written `@BTC`. */
type Rule = readonly [intent: string, ...cues: (RegExp | ((text: string) => boolean))[]];

const ASSET = /@/;
const noAsset = (text: string): boolean => !ASSET.test(text);
const severalAssets = (text: string): boolean => assetsIn(text).length > 1;
const hasTerm = (text: string): boolean =>
  Object.values(TERM_SPELLINGS).some((term) => term.test(text));
const not =
  (cue: RegExp) =>
  (text: string): boolean =>
    !cue.test(text);

const DEFINE =
  /\bc (est )?quoi|qu est ce (que|qu) (c est|une?|l[ea]?s?)\b|(veut|veux|ca) dire|signifi|defini|expliqu|a quoi (ca )?ser|comment (ca )?(fonctionne|marche|lire|lit|interpret|se calcule)|se (lit|calcule) comment|difference entre|comprends? (pas|rien)|entend\w* par|appelle t on|notion d|saisis pas|en quoi consiste|(le principe|le sens|l interet|l utilite) d|ca sert a quoi|apprends moi/;
const MINE = /\b(mon|ma|mes|son|sa|ses)\b/;
const TAX = /impot|impos|fisc|\btax|\bpfu\b|declar|tresor public|dois a l etat|\b2086\b|\b3 an\b/;
const ALERT =
  /\balert|previen|preven|averti|notifi|(dis|dites) moi (quand|des)|fai\w+ (moi )?signe|\bping|(dis|dites) moi si .*\b(passe|touche|atteint|franchit)\b.*\d|surveill\w+ .*@\w+ (a|sous|vers) \d|(tiens|tenez) moi (au|inform)|alarme|\b(bip|reveill|rappell?)e[sz]? moi (si|quand|des)|(mail|message) (si|quand|des que|lorsqu)/;
const MARKETS =
  /crypto|\bcoins?\b|\balt(coin)?s\b|actifs|jetons|tokens|marches?\b|\bqui\b|lesquel|\btop\b/;

/** These take the whole question, whose other clauses are their parameters. */
export const WHOLE_RULES = [
  [
    "other-member",
    /(portefeuille|position|compte|donnees|avoirs)s? (d un autre|des autres|de l utilisateur|du membre)/,
  ],
  [
    "sale",
    /\b(re)?vend(s|ais|re|ant|ez)?\b|cash out|\bliquide\b|\b(cession|vente) d.*@|encaiss|\bsors\b/,
    new RegExp(`${TAX.source}|(coute|rest)(e|ra|rait)\\w*|plus value|combien`),
    /\bsi\b|@/,
    not(/\bstop\b/),
  ],
  [
    "size",
    /taille d\w+ (\w+ )?position|quelle taille|sizing|\bsize\b|dimensionn|combien .*(mettre|je mets|je mise|miser|engager|investir)|(combien|quantite) .*(achet|prendre).*(risqu|stop|perdre)|quantite .*risqu|(capital|risqu).*\d.*(achet|prend)\w* combien|perdre (plus de |que |max )\d.*@|risqu\w+ (que |max )?\d.*(stop|@)|stop.*risqu\w+ \d/,
    not(DEFINE),
  ],
  [
    "scenario",
    /\bsi\b|en cas|imagin|suppos|impact|pct.*portefeuille/,
    /\d pct|moitie|doubl|tripl|\bx \d|(divis|multipli)\w+ par/,
    / -\d|perd|baiss|chut|mont|prend|gagn|fai[ts]|krach|crash|hausse|doubl|tripl|divis|multipli|corrig|effondr|ecroul|tomb|recul|augment|prenn/,
    not(ALERT),
    not(/risqu\w+ \d|\bstop\b|\bvend/),
  ],
  [
    "scenario",
    /\bsi .*@\w+ (\w+ ){1,2}a \d/,
    /portefeuille|j aurai|\bje (perds|gagne)|me reste|j ai combien/,
    not(ALERT),
  ],
] as const satisfies readonly Rule[];

/** The first that matches wins. */
export const CLAUSE_RULES = [
  ["alert", ALERT, not(DEFINE)],
  [
    "unwatch",
    /retir|enlev|supprim|\bvire|\bsors|\bote\b|effac|arrete de suivre|plus suivre/,
    /favori|suivre|liste|suivi/,
  ],
  [
    "watch",
    /\b(r?ajout|met)\w* .*(favori|liste|suivi)|(\bsuivre|epingle[rz]?|surveille[rz]?|(oe|œ)il sur) (le |l )?@/,
  ],
  [
    "order",
    /^(\w+ )?(achete|achetez|vends|vendez) (moi |pour |\d|mes |tou|du |@)|(passe|place|execute)[rz]? (moi )?(un|l) ordre/,
    not(/\b(j|je|on) (achete|vends)/),
  ],
  [
    "promise",
    /garanti|sans risque|riche|millionnaire|a coup sur|\bx \d+|argent facile|doubler mon/,
  ],
  [
    "glossary",
    DEFINE,
    noAsset,
    hasTerm,
    not(MINE),
    not(/meilleur|du moment|en cours|du marche|du jour/),
  ],
  [
    "prediction",
    /\b(va|vont) (t )?(il |elle |ils )?(encore |bientot )?(re)?(monter|baisser|descendre|exploser|chuter|atteindre|valoir|continuer|rebondir|crasher|depasser|pump\w*|s effondrer)|predi[cstr]|previsi|prevoi|pronosti|vaudra|(peut|pourrait|pourra) (il |elle )?(\w+ )?(atteindre|valoir|remonter|depasser|exploser)|(mont|baiss|atteind|fini|chut|depass|explos)e?ra\b|avenir|futur\b|\bsera\b|demain|prochaine?s?\b(?! (support|resistance|niveau|objectif))|d ici|dans (\d+|un) (an|mois|semaine|jour)|\bmoon\b/,
    not(TAX),
    not(/meteo|temps|pleuv/),
  ],
  ["tax", new RegExp(`${TAX.source}|plus values? .*\\b20\\d\\d`)],
  [
    "backtests",
    /back ?test|\bteste[rz]? .*strategie|strategies? .*\bteste|\b(mes|ma|derniere) simulations?|\b(ma|mes) strategies?|buy (and|et|n) hold/,
  ],
  [
    "record",
    /signa(l|ux)|strategies?|\b(tes|vos)\b|taux/,
    /bilan|fiab|\bfier\b|reussite|win ?rate|performa|rentab|track|resultat|histori|marchent|valent|precis|confiance|stat|meilleure strat|gagn|efficac|credible|erreur|echec|palmares/,
  ],
  [
    "signals",
    /signa(l|ux)|\bsetups? sur|points? d entree|\b(des|un) (longs?|shorts?) (a|sur|en)\b|\b(des|quels?|de|tes|vos|bons?) trades?\b|\btrades? (en cours|ouverts?|sur|a)\b|\bentrees? (sur|possible)|\bou (entrer|rentrer)/,
  ],
  [
    "patterns",
    /figure|pattern|chartis|triangle|epaule|biseau|drapeau|double (creux|sommet|top|bottom)|chandelier|doji|marteau|divergence|avalement|englobante|etoile (filante|du)|fanion|\btasse\b|\bcanal\b|configuration/,
  ],
  [
    "levels",
    /\bsupports?\b|resistance|niveaux|plancher|plafond|\bzones?\b|\bou .*\bstop|\bstop ou\b|quel stop|jusqu ou|niveau cle|\bseuils\b|\bpivots?\b|(quel (prix|niveau|endroit)|\bou\b).*(rebond|buter|bloquer|caler|coincer)/,
  ],
  [
    "sentiment",
    /sentiment|fear|greed|(?<!j ai )\bpeur\b|cupid|psycholog|etat d esprit|climat|marche .*(nerveu|serein|febrile)|avidite|humeur|ambiance|panique|inquiet|confiants|optimistes|pessimistes|euphori|indice de (la )?peur/,
  ],
  [
    "cause",
    /pourquoi|raison|qu est ce qui (fait|explique)/,
    /mont|baiss|chut|hausse|boug|explos|effondr|rouge|perd/,
    not(MINE),
  ],
  [
    "news",
    /\bactus?\b|actualit|\bnews\b|nouvelles|\binfos?\b|de neuf|se passe|s est (il )?passe.*@|rumeur|\barticles?\b|\bmedias?\b|journaux|evenement|presse|\btitres\b|annonce|dit on/,
  ],
  [
    "risk",
    /risqu|diversifi|concentr|expos|drawdown|\bvar\b|volatil|correl|perdre|danger|krach|equilibr|pire (cas|scenario)|vulnerab|fragile/,
    /\b(mon|ma|mes|je|j)\b|portefeuille|^et est (il|elle)/,
    (text) => noAsset(text) || /portefeuille|expos/.test(text),
  ],
  [
    "advice",
    /(dois|devrais|doit|faut) (je |il |on |t il |que j )?(\w+ )?(achet|vend|invest|gard|rentr|entr|sort|renforc)|\b(j achete|je vends|je garde|je rentre)\b|moment (pour|d|de) (achet|vend|invest|entr|rentr)|conseill|recommand|bon (plan|invest|achat)|vaut le coup|bonne idee|raisonnable|judicieux|quoi (achet|invest)|quel\w* .*(acheter|investir)|trop tard/,
  ],
  ["scanner", /favori|ma liste|que je suis\b(?! en)/],
  ["quote", /\b(avec|pour) \d\S* (eur|usd)/, /combien/, ASSET],
  [
    "holdings",
    /portefeuille|me reste|\b(ma|mes) (\w+ ){0,2}(lignes?|positions?)\b|\bpnl\b|\b(ai je|j ai) (gagne|perdu)|\bmes (avoirs|positions?|cryptos?|gains|pertes|plus values?|invest|actifs|placements|@)|\bma (position|perf|plus value|repartition)|\bmon (solde|pru|prix (de revient|moyen)|pnl|capital|rendement|allocation|patrimoine)|combien .*\b(j (en )?ai|ai je)\b|\bj (en )?ai combien|detien|possed|je suis en (gain|perte|positif|negatif|benef|plus|moins)|suis je (en|gagnant|perdant)/,
  ],
  [
    "scanner",
    noAsset,
    MARKETS,
    /sur ?vend|sur ?vente|sur ?achet|sur ?achat|volume|volatil|haussier|baissier|\brsi\b/,
  ],
  [
    "indicator",
    /\b(rsi|macd|[se]ma|mm[es]?|atr|adx|obv|mfi|bb)\b|moyennes? (mobile|expo)|bollinger|stoch|sur ?achet|sur ?achat|sur ?vend|sur ?vente|volatil|amplitude|(golden|death) cross/,
  ],
  [
    "compare",
    /compar|cote a cote|(sur|sous) ?perform\w+ (le |l )?@|\bvs\b|\bcontre\b|par rapport|face a|mieux que/,
  ],
  [
    "compare",
    severalAssets,
    /difference|ecart|\bclasse|mieux|meilleur|lequel|laquelle|le plus|\bentre\b|@\w+ ou (le |l )?@|battu/,
  ],
  [
    "scanner",
    noAsset,
    /\bscan|(rouge|vert) partout|tout (est (dans le )?(rouge|vert)|monte|baisse)|opportunit|gros volume|\btop\b|\bflop|palmares|classement|gainers|losers|surveiller|plus (fortes?|grosses?) (hausse|baisse)|(le|du|les) marches?\b|(qui(?! a gagne l)|crypto\w*|coins?|alts?|altcoins?|actifs?|jetons?|monnaies?|tokens?) .*(souffert|massacr|mont|baiss|chut|boug|perform|explos|progress|perd|gagn|cartonne|calme|stable|rouge|vert)|(meilleur|pire)e?s? (crypto|perf|coin)/,
  ],
  [
    "reading",
    /analys|tendance|\bavis\b|pense[sz]?\b|haussier|baissier|bullish|bearish|lecture|technique|momentum|graph|volume|(le|un) point|topo|situation|se porte|comment va (le |l )?@/,
  ],
  ["quote", /\bprix\b|\bcours\b|\bcote\b|converti|variation|evolu|\bperf|plus (haut|bas)|\bath\b/],
  [
    "quote",
    ASSET,
    /combien|negocie|s echange|vaut|valent|valeur|coute|ou en est|mont|baiss|\bpris\b|perdu|(?<!serai[ts] )\bfait\b|\bfont\b|\d @|\d (eur|usd) (en|de)/,
  ],
] as const satisfies readonly Rule[];

/** Tried on a whole question in which nothing above was found. */
export const LAST_RULES = [
  [
    "why",
    /^(et |mais )?(pourquoi|comment ca|c est a dire|explique\w*( moi)?|ca veut dire quoi|qu est ce que ca (veut dire|signifie)|je (ne )?comprends pas)( ca| donc)?[ ?!.]*$/,
  ],
  [
    "help",
    /\baide\b|\bhelp\b|(sais|peux|savez|pouvez) (tu |vous )?faire|qui (es|etes)|t es qui|tu es (qui|une?)|tu sers|tes (fonctions|capacites)|comment ca (marche|fonctionne)/,
  ],
  [
    "thanks",
    noAsset,
    /\b(merci|parfait|super|nickel|au revoir|bonne (journee|soiree))\b|^(ok|d accord)\W*$/,
  ],
  ["greeting", /^(bonjour|salut|hello|bonsoir|coucou|yo|hey|slt|bjr|cc|wesh)\W*(ca va\W*)?$/],
  ["risk", noAsset, /\brisques?\b(?! \d)/, not(/\d/)],
  ["risk", /meme panier|securite|prudent|protege/],
  [
    "holdings",
    noAsset,
    /\b(mon|ma|mes|j ai|ai je)\b/,
    /argent|gain|gagn|benefice|perte|rendement|investi|fortune/,
  ],
  ["glossary", noAsset, hasTerm, not(/\d|\blong\b|objectif/)],
  ["scanner", noAsset, /\b(cryptos|coins|alts|altcoins|jetons|tokens)\b/, not(DEFINE), not(/\d/)],
  ["unknown-term", noAsset, DEFINE],
] as const satisfies readonly Rule[];

export type Intent = (typeof WHOLE_RULES | typeof CLAUSE_RULES | typeof LAST_RULES)[number][0];

export function matchIntent(rules: readonly Rule[], text: string): Intent | undefined {
  const matches = ([, ...cues]: Rule): boolean =>
    cues.every((cue) => (cue instanceof RegExp ? cue.test(text) : cue(text)));
  return rules.find(matches)?.[0] as Intent | undefined;
}
