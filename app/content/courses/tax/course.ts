import type { Course } from "~/domain/education/course";
import { FILING } from "./filing";
import { FORMULA } from "./formula";
import { RECORDS } from "./records";
import { TAXABLE_EVENTS } from "./taxable-events";

export const TAX: Course = {
  title: "La fiscalité française",
  summary: "Ce qui est imposable, le calcul du formulaire 2086, le taux et les comptes à déclarer.",
  lessons: [TAXABLE_EVENTS, FORMULA, FILING, RECORDS],
};
