import type { Course } from "~/domain/education/course";
import { AVERAGES } from "./averages";
import { CANDLES } from "./candles";
import { EVIDENCE } from "./evidence";
import { OSCILLATORS } from "./oscillators";

export const TECHNICAL_ANALYSIS: Course = {
  title: "L'analyse technique",
  summary:
    "Bougies, moyennes et indicateurs : ce qu'ils mesurent, ce qu'ils ignorent, et comment juger une méthode.",
  lessons: [CANDLES, AVERAGES, OSCILLATORS, EVIDENCE],
};
