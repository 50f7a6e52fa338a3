import { SPECIALISTS, type Specialist } from "../agent/specialists";

/** An empty `model` is the one in `AI_MODEL`. */
export type Roster = Record<Specialist, { isOn: boolean; model: string }>;

export const DEFAULT_ROSTER = Object.fromEntries(
  SPECIALISTS.map((specialist) => [specialist, { isOn: true, model: "" }]),
) as Roster;

export function onDuty(roster: Roster, among: readonly Specialist[] = SPECIALISTS): Specialist[] {
  return among.filter((specialist) => roster[specialist].isOn);
}
