import type { Course } from "~/domain/education/course";
import { CRYPTO_ASSETS } from "./crypto-assets";
import { CUSTODY } from "./custody";
import { ORDERS } from "./orders";
import { SCAMS } from "./scams";

export const BASICS: Course = {
  title: "Les bases et les arnaques",
  summary:
    "Ce que vous achetez, comment le garder, ce que coûte un ordre et comment repérer un escroc.",
  lessons: [CRYPTO_ASSETS, CUSTODY, ORDERS, SCAMS],
};
