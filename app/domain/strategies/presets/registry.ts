import type { ParameterValues } from "../../indicators/parameters";
import { FOLLOWING } from "./following";
import { REVERTING } from "./reverting";

export const PRESETS = { ...FOLLOWING, ...REVERTING };
export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as readonly PresetId[];

export function defaultParameters(id: PresetId): ParameterValues {
  const rules = Object.entries(PRESETS[id].parameters);
  return Object.fromEntries(rules.map(([name, rule]) => [name, rule.default]));
}
