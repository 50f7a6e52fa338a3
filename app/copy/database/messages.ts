import type { Migration } from "~/domain/database/migrations";

export const DATABASE = {
  measured: "Base de données mesurée",
  unknownSeries: "Aucune bougie n'est enregistrée pour ce marché dans cette unité de temps.",
  unknownJob: "Cette tâche a déjà été relancée ou écartée.",
  outOfDate: "Cette tâche ne valait que sur le moment : elle ne peut pas être relancée.",
  retried: "Tâche relancée",
  dismissed: "Tâche écartée",
  kindDismissed: "Tâches écartées",
};

export const MIGRATION_STATES: Record<Migration["state"], string> = {
  applied: "Appliquée",
  pending: "À appliquer",
  unknown: "Inconnue de cette version",
};
