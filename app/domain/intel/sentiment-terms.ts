import { buildLexicon } from "./words";

const POSITIVE = `
  hausse(|s), haussi(er|ère|ers|ères), bondi(t|ssent|r|), rebond(|s|it|issent|ir|i),
  grimp(e|ent|er), s'envol(e|ent|er), envolée, flambée, progress(e|ent), gagne(|nt), rallye,
  nouveau (record|sommet), (record|sommet) historique, plus haut (historique|depuis), au plus haut,
  approuv(e|ent|é|ée|és|er), approbation, autoris(e|ent), feu vert, agrément, adoption, adopte(|nt),
  partenariat, afflux, entrées (record|nettes), accumul(e|ent|ation), signal d'achat,
  surg(e|es|ed|ing), soar(|s|ed|ing), rall(y|ies|ied), jump(|s|ed), climb(|s|ed), ris(e|es|ing),
  gains, rebound(|s|ed), recover(s|y), bullish, breakout, all time high(|s), record high(|s),
  approv(e|es|ed|al), green light, adopts, partnership, inflow(|s), buy signal`;

const NEGATIVE = `
  baiss(e|es|ent|er|é), baissi(er|ère|ers|ères), chut(e|es|ent|er), recul(|e|ent), repli, perd(|ent),
  plong(e|ent|er|eon), effondr(e|ent|er|ement), dégringol(e|ent|ade), dévisse(|nt), krach, perte(|s),
  au plus bas, plus bas (historique|depuis), pirat(age|ages|é|ée|és), faille(|s), volé(s|es), dérobé(|s),
  arnaque(|s), escroquerie(|s), fraude(|s), faillite(|s), interdi(t|te|ts|re|ction|sent), amende,
  sanction(|s|ne), plainte, condamn(e|é|ée|ation), panne, panique, liquidation(|s), suspend(|u|us),
  rejet(|te|é|ée), sorties (record|nettes|de capitaux), signal de vente,
  crash(|es|ed), plung(e|es|ed), plummet(|s|ed), drop(|s|ped), fall(|s|ing), fell, slump(|s),
  tumbl(e|es|ed), slides, sinks, bearish, sell off, selloff, loss(|es), record low(|s),
  hack(|s|ed|er|ers), exploited, heist, stolen, theft, scam(|s), fraud, bankrupt(|cy), ban(s|ned),
  (crypto|bitcoin|mining|to|a|not|t) ban, lawsuit, sues, sued, fined, seizure, outage, panic,
  suspends, halts, reject(|s|ed), delist(|s|ed|ing), outflow(|s), sell signal`;

/** Set phrases that hold one of the terms above and do not carry its meaning. */
const NEITHER = `
  (hausse|hausses|baisse|baisses) (des|de|de ses) taux, point de chute, give rise, capital gains,
  stop loss, (prise|prises) de (gains|pertes)`;

export const SENTIMENT_TERMS = buildLexicon<1 | -1 | 0>([
  [1, POSITIVE],
  [-1, NEGATIVE],
  [0, NEITHER],
]);
