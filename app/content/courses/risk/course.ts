import type { Course } from "~/domain/education/course";
import { LOSSES } from "./losses";
import { PORTFOLIO_RISK } from "./portfolio";
import { POSITION_SIZE } from "./position-size";
import { STOPS } from "./stops";

export const RISK: Course = {
  title: "Gérer le risque",
  summary:
    "Limiter une perte, dimensionner une position et mesurer ce que peut subir un portefeuille.",
  lessons: [LOSSES, POSITION_SIZE, STOPS, PORTFOLIO_RISK],
};
