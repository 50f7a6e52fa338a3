import type { Article } from "~/domain/support/help";
import { ACCOUNT_HELP } from "./account";
import { BILLING_HELP } from "./billing";
import { BOOKS_HELP } from "./books";
import { TRADING_HELP } from "./trading";

const TOPICS = {
  "Portefeuille et fiscalité": BOOKS_HELP,
  "Signaux, alertes et bots": TRADING_HELP,
  "Compte et sécurité": ACCOUNT_HELP,
  Abonnement: BILLING_HELP,
};

export const HELP_ARTICLES: (Article & { topic: string })[] = Object.entries(TOPICS).flatMap(
  ([topic, articles]) => articles.map((article) => ({ ...article, topic })),
);
