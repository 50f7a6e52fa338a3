import type { FeatureUse } from "~/domain/analytics/features";
import {
  type Cohort,
  FUNNEL_STEPS,
  type Funnel,
  PERIODS,
  type Period,
  shareOf,
} from "~/domain/analytics/funnel";
import {
  ANALYTICS,
  COHORT_UNITS,
  type ImportFailure,
  nameCohort,
  nameFailure,
  STEP_NAMES,
  USAGE_NAMES,
} from "../analytics";
import { formatMonth } from "../billing";
import { figure, type Sheet } from "./sheet";

export function funnelSheet(funnel: Funnel): Sheet {
  const steps = funnel.signedUp > 0 ? FUNNEL_STEPS : [];
  return {
    title: "De l'inscription au paiement",
    note: ANALYTICS.funnel,
    columns: ["Étape", "Comptes", "Part"],
    rows: steps.map((step) => [
      STEP_NAMES[step],
      figure(funnel[step]),
      figure(shareOf(funnel, step), "fraction"),
    ]),
    empty: "Aucune inscription sur cette période.",
  };
}

export function cohortSheet(period: Period, cohorts: Cohort[]): Sheet {
  return {
    title: "Par date d'inscription",
    columns: [COHORT_UNITS[PERIODS[period].unit], ...FUNNEL_STEPS.map((step) => STEP_NAMES[step])],
    rows: cohorts
      .filter(({ signedUp }) => signedUp > 0)
      .toReversed()
      .map((cohort) => [
        nameCohort(period, cohort.fromMs),
        ...FUNNEL_STEPS.map((step) => figure(cohort[step])),
      ]),
    empty: "Aucune inscription sur cette période.",
  };
}

export function featureSheet(month: string, features: FeatureUse[]): Sheet {
  return {
    title: "Membres par fonction",
    note: ANALYTICS.features,
    columns: ["Fonction", "Membres", `Actifs en ${formatMonth(month)}`],
    rows: features.map(({ feature, members, active }) => [
      USAGE_NAMES[feature],
      figure(members),
      figure(active),
    ]),
    empty: "L'usage n'a pas été relevé ce mois-là.",
  };
}

export function failureSheet(failures: ImportFailure[]): Sheet {
  return {
    title: "Échecs d'import",
    note: ANALYTICS.failures,
    columns: ["Format", "Cause", "Fichiers"],
    rows: failures.map((failure) => {
      const { format, cause } = nameFailure(failure);
      return [format, cause, figure(failure.files)];
    }),
    empty: "Aucun échec d'import sur cette période.",
  };
}
