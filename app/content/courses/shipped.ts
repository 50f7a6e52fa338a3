import type { Course } from "~/domain/education/course";
import { BASICS } from "./basics/course";
import { RISK } from "./risk/course";
import { TAX } from "./tax/course";
import { TECHNICAL_ANALYSIS } from "./technical-analysis/course";

/** By id, in their first order. Members' progress refers to these ids and to the lessons' own. */
export const SHIPPED_COURSES: ReadonlyMap<string, Course> = new Map([
  ["bases", BASICS],
  ["analyse-technique", TECHNICAL_ANALYSIS],
  ["risque", RISK],
  ["fiscalite", TAX],
]);
