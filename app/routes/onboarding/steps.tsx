import type { ReactElement } from "react";
import { ButtonLink } from "~/ui/button";
import type { Progress } from "./progress.server";
import type { Answers } from "./questions";

function toPairs(answers: Answers): [string, string][] {
  return Object.entries(answers).flatMap(([name, values]) =>
    values.map((value): [string, string] => [name, value]),
  );
}

export function CarriedAnswers({ answers }: { answers: Answers }): ReactElement[] {
  return toPairs(answers).map(([name, value]) => (
    <input key={name + value} type="hidden" name={name} value={value} />
  ));
}

export function BackLink({ step, answers }: Progress): ReactElement | null {
  if (step === 1) return null;
  const parameters = new URLSearchParams([["step", String(step - 1)], ...toPairs(answers)]);
  return (
    <ButtonLink to={`/onboarding?${parameters}`} variant="ghost">
      Retour
    </ButtonLink>
  );
}

export function StepBar({ step, stepCount }: Progress): ReactElement {
  const steps = Array.from({ length: stepCount }, (_, index) => index + 1);
  return (
    <div className="flex items-center gap-1.5">
      {steps.map((each) => (
        <span
          key={each}
          className={`h-1 flex-1 rounded-full ${each <= step ? "bg-accent" : "bg-line-strong"}`}
        />
      ))}
      <p role="status" className="ml-2 text-faint text-xs tabular-nums">
        Étape {step} sur {stepCount}
      </p>
    </div>
  );
}
