import { Link } from "@remix-run/react";
import { Circle, CircleCheck } from "lucide-react";
import type { ReactElement } from "react";
import type { Desk } from "~/services/home/read.server";
import { Card, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";

type Done = NonNullable<Desk["steps"]>;
type Step = { id: keyof Done; title: string; benefit: string; page: string };

const STEPS: Step[] = [
  {
    id: "watchlist",
    title: "Suivre un marché",
    benefit: "Une étoile, et il entre dans votre point du jour.",
    page: "markets",
  },
  {
    id: "portfolio",
    title: "Ajouter vos opérations",
    benefit: "Valeur, gains, risque et impôt en découlent.",
    page: "portfolio-data/import",
  },
  {
    id: "question",
    title: "Interroger l'agent",
    benefit: "En français, sur un marché ou vos avoirs.",
    page: "ai-agent",
  },
  {
    id: "alert",
    title: "Créer une alerte",
    benefit: "Soyez prévenu sans surveiller l'écran.",
    page: "alerts/new",
  },
  {
    id: "mail",
    title: "Recevoir le point du jour",
    benefit: "Un email, à l'heure que vous choisissez.",
    page: "settings/brief",
  },
  {
    id: "twoFactors",
    title: "Protéger votre compte",
    benefit: "Un code en plus du mot de passe.",
    page: "profile/two-factor",
  },
];

export function FirstSteps({ done }: { done: Done }): ReactElement | null {
  const doneCount = STEPS.filter(({ id }) => done[id]).length;
  if (doneCount === STEPS.length) return null;
  return (
    <Card>
      <CardHeader
        title="Premiers pas"
        description={`${doneCount} sur ${STEPS.length}`}
        actions={
          <ActionButton name="hide-first-steps" variant="ghost">
            Masquer<span className="sr-only"> les premiers pas</span>
          </ActionButton>
        }
      />
      <ol className="grid p-2 sm:grid-cols-2 lg:grid-cols-3">
        {STEPS.map((step) => (
          <StepLink key={step.id} {...step} isDone={done[step.id]} />
        ))}
      </ol>
    </Card>
  );
}

function StepLink({ title, benefit, page, isDone }: Step & { isDone: boolean }): ReactElement {
  const Icon = isDone ? CircleCheck : Circle;
  return (
    <li>
      <Link
        to={`/dashboard/${page}`}
        className="flex h-full gap-3 rounded-lg p-2 text-sm hover:bg-raised sm:px-3"
      >
        <Icon className={`size-5 shrink-0 ${isDone ? "text-accent" : "text-line-field"}`} />
        <span>
          <span className={isDone ? "text-muted line-through" : "font-medium"}>{title}</span>
          {isDone && <span className="sr-only"> (fait)</span>}
          <span className="block text-[0.8125rem] text-faint max-sm:hidden">{benefit}</span>
        </span>
      </Link>
    </li>
  );
}
