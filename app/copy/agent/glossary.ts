import type { Term } from "~/domain/agent/terms";

/** A number in square brackets is a convention, and becomes a fact. */
export const GLOSSARY: Record<Term, string> = {
  rsi: "Le RSI compare les hausses et les baisses récentes, sur une échelle de [0] à [100]. Au-dessus de [70], on parle de surachat ; sous [30], de survente. Il dit qu'un mouvement a été rapide, pas qu'il va s'inverser.",
  macd: "Le MACD est l'écart entre une moyenne exponentielle rapide et une lente. Au-dessus de sa ligne de signal, l'élan se renforce ; en dessous, il faiblit. Il réagit avec retard, et se trompe souvent quand le marché hésite.",
  bollinger:
    "Les bandes de Bollinger encadrent une moyenne mobile, à deux écarts-types de part et d'autre. Elles s'écartent quand le marché s'agite. Resserrées, elles précèdent souvent un mouvement, sans en donner le sens.",
  sma: "Une moyenne mobile (SMA) est la moyenne des dernières clôtures. Elle lisse le bruit : un cours qui reste au-dessus d'elle est en phase de hausse. Plus elle est longue, plus elle réagit tard.",
  ema: "Une moyenne exponentielle (EMA) donne plus de poids aux dernières clôtures qu'une moyenne simple. Elle suit le cours de plus près, au prix de plus de faux départs.",
  atr: "L'ATR est l'amplitude moyenne d'une bougie. Il mesure l'agitation, pas la direction, et sert à placer un stop au-delà du bruit ordinaire.",
  adx: "L'ADX mesure la force d'une tendance, quel que soit son sens. Sous [20], le marché n'a pas de direction ; à partir de [30], la tendance est forte.",
  stochastic:
    "Le stochastique situe la clôture entre le plus bas et le plus haut récents. Au-dessus de [80], elle est près des sommets ; sous [20], près des creux.",
  obv: "L'OBV ajoute le volume des bougies en hausse et retire celui des bougies en baisse. Seule sa pente compte : elle dit si les volumes accompagnent le cours.",
  mfi: "Le MFI est un RSI pondéré par les volumes. Au-dessus de [80], les achats dominent nettement ; sous [20], les ventes.",
  divergence:
    "Il y a divergence quand le cours fait un nouvel extrême et que le RSI ne le suit pas : le mouvement s'essouffle. Elle peut durer longtemps sans retournement.",
  "golden-cross":
    "Un golden cross est le passage d'une moyenne mobile courte au-dessus d'une longue ; un death cross, l'inverse. Il constate un changement de tendance déjà bien engagé.",
  "fear-greed":
    "L'indice de peur et d'avidité résume l'humeur du marché, de [0] (peur extrême) à [100] (avidité extrême). Il décrit l'ambiance, pas la suite.",
  "value-at-risk":
    "La VaR est la perte quotidienne qui n'a été dépassée qu'un jour sur vingt dans l'historique. Ce n'est pas un maximum : les pires jours vont bien au-delà.",
  drawdown:
    "Le drawdown est la baisse entre un sommet et le creux qui le suit. Il coûte plus qu'il n'y paraît : après avoir perdu la moitié, il faut doubler pour revenir au départ.",
  "risk-reward":
    "Le ratio gain/risque divise le gain visé par la perte au stop. Il ne vaut rien seul : un objectif lointain est aussi plus rarement atteint.",
  "position-size":
    "La taille de position se déduit de la perte acceptée : on divise cette somme par l'écart entre l'entrée et le stop, frais compris. Plus le stop est loin, plus la position est petite.",
  stop: "Un stop (stop loss) est un ordre qui ferme la position à un prix fixé d'avance, pour borner la perte. Dans un marché très rapide, il peut être exécuté à un moins bon prix.",
  target:
    "L'objectif (take profit) est le prix auquel on prévoit de fermer une position gagnante. Le fixer avant d'entrer permet de comparer le gain visé au risque pris.",
  support:
    "Un support est une zone où le cours a déjà cessé de baisser ; une résistance, une zone où il a cessé de monter. Vigie regroupe les creux et les sommets voisins, et compte leurs contacts. Une zone finit souvent par céder.",
  volatility:
    "La volatilité mesure l'ampleur des variations, à la hausse comme à la baisse. Pour un portefeuille, Vigie applique les variations quotidiennes passées à vos positions d'aujourd'hui.",
  correlation:
    "La corrélation dit si deux actifs bougent ensemble : proche de [1], ils vont de pair ; proche de [0], ils sont indépendants. Dans un krach, elle augmente presque toujours.",
  diversification:
    "Diversifier, c'est répartir son capital entre des actifs qui ne baissent pas ensemble. Plusieurs cryptos diversifient peu, car la plupart suivent le bitcoin.",
  sharpe:
    "Le ratio de Sharpe rapporte le rendement à la volatilité subie pour l'obtenir. Celui de Sortino ne compte que les baisses.",
  expectancy:
    "L'espérance est le résultat moyen d'une opération, frais déduits. Elle compte plus que le taux de réussite : on peut gagner souvent et perdre de l'argent, si les pertes sont plus grosses que les gains.",
  backtest:
    "Un backtest rejoue une stratégie sur des bougies passées, frais compris. Il écarte les mauvaises idées mais ne prouve pas les bonnes : à force d'essais, un réglage finit toujours par coller au passé.",
  dca: "Le DCA consiste à acheter la même somme à intervalles réguliers. Il évite de tout acheter au plus haut, mais ne protège pas d'une baisse durable.",
  leverage:
    "Le levier permet de prendre une position plus grosse que sa mise. Il multiplie gains et pertes, et la plateforme liquide la position quand la mise est épuisée : une petite baisse peut tout emporter.",
  short:
    "Être long, c'est acheter en visant une hausse. Être short, c'est vendre à découvert en visant une baisse ; la perte n'a alors pas de plafond.",
  "flat-tax":
    "En France, vendre des cryptos contre des euros ou payer avec elles est imposable ; un échange entre cryptos ne l'est pas. La plus-value se calcule sur l'ensemble du portefeuille, se déclare sur le formulaire 2086, et supporte par défaut le prélèvement forfaitaire unique (flat tax).",
  "average-cost":
    "Le prix de revient (PRU) est le coût moyen d'une unité détenue, frais compris. Le gain latent est l'écart entre ce coût et la valeur au dernier cours.",
  stablecoin:
    "Un stablecoin, comme l'USDT ou l'USDC, vise à valoir autant qu'une monnaie. Sa parité dépend des réserves de son émetteur, et peut rompre.",
  halving:
    "Le halving divise par deux la création de nouveaux bitcoins, environ tous les quatre ans. Il y en a eu trop peu pour en tirer une règle sur le cours.",
  staking:
    "Le staking consiste à immobiliser des jetons pour sécuriser un réseau, contre une rémunération dans ces jetons. Elle ne protège pas d'une baisse de leur cours.",
  altcoin:
    "Un altcoin est toute crypto autre que le bitcoin ; un memecoin, un altcoin né d'une plaisanterie. Ils varient en général plus fort que lui, et beaucoup disparaissent.",
  blockchain:
    "Une blockchain est un registre de transactions tenu par un réseau, sans autorité centrale. La DeFi désigne les services financiers qui y fonctionnent par des programmes.",
  capitalisation:
    "La capitalisation est le cours multiplié par le nombre de jetons en circulation. Un prix unitaire bas ne veut donc pas dire qu'un actif est bon marché.",
  ath: "L'ATH (all-time high) est le plus haut cours jamais atteint par un actif.",
  fomo: "Le FOMO est la peur de rater une hausse, qui pousse à acheter tard. Le FUD est la peur semée par des rumeurs. HODL veut dire garder ses jetons quoi qu'il arrive.",
  slippage:
    "Le spread est l'écart entre le meilleur acheteur et le meilleur vendeur ; le slippage, l'écart entre le prix attendu et le prix obtenu. Tous deux s'ajoutent aux frais.",
  order:
    "Un ordre au marché s'exécute tout de suite, au prix disponible. Un ordre limite attend le prix que vous fixez, et peut ne jamais s'exécuter.",
  cycle:
    "Un bull market est une longue phase de hausse ; un bear market, une longue phase de baisse. On ne les date avec certitude qu'après coup.",
  candle:
    "Une bougie résume une période : ouverture, plus haut, plus bas et clôture. Un doji clôture là où il a ouvert ; un marteau a une longue mèche basse. Vigie ne calcule que sur des bougies clôturées.",
  pattern:
    "Une figure est une forme reconnaissable du cours, comme un triangle ou un double creux. Vigie les détecte par des règles fixes, puis mesure si elles ont été suivies d'un gain après frais.",
  signal:
    "Un signal naît quand les règles d'une stratégie sont réunies à la clôture d'une bougie. Il a une entrée, un stop et un objectif, il est le même pour tous, et il est scellé avant que son issue soit connue.",
  volume:
    "Le volume est la quantité échangée pendant une bougie. Un mouvement sur un volume inhabituel a mobilisé plus de monde qu'un autre.",
  trend:
    "Vigie dit une tendance haussière quand le cours et l'EMA 20 sont au-dessus de la SMA 50, baissière quand ils sont en dessous, à condition que l'ADX atteigne [20]. Sinon, elle est neutre.",
};
