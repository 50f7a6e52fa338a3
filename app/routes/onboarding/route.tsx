import { redirect } from "@remix-run/cloudflare";
import { Form as GetForm, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { MEMBERS } from "~/copy/members";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { finishOnboarding } from "~/services/onboarding/finish.server";
import { Button } from "~/ui/button";
import { ChoiceCard } from "~/ui/controls/choice-card";
import { FieldError } from "~/ui/controls/field-frame";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { pageMeta } from "~/ui/page-meta";
import { AuthFrame } from "~/ui/shell/auth-frame";
import { TextLink } from "~/ui/text-link";
import { useRootData } from "../root-data";
import { type Progress, readProgress } from "./progress.server";
import type { Question } from "./questions";
import { BackLink, CarriedAnswers, StepBar } from "./steps";

export const meta = pageMeta({
  title: "Commencer gratuitement",
  description: "Quatre questions pour régler Vigie sur vos marchés, votre risque et votre devise.",
});

export const loader = loaderFor("anyone", ({ url }) => readProgress(url.searchParams));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("anyone", {
  async onboarding({ submit, fields, cookies }) {
    const markets = [fields.markets ?? []].flat();
    const { choices, applied } = await submit(finishOnboarding, { markets });
    if (applied) return redirectWithToast(cookies, "/dashboard", MEMBERS.onboardingApplied);
    cookies.set("onboarding", JSON.stringify(choices));
    return redirect("/auth?tab=inscription");
  },
});

export default function OnboardingPage(): ReactElement {
  const progress = useLoaderData<typeof loader>();
  const { question } = progress;
  const isMember = Boolean(useRootData()?.viewer);
  return (
    <AuthFrame
      title={question?.title ?? "Tout est prêt"}
      intro={question?.intro ?? "Vous pourrez tout modifier plus tard, dans les paramètres."}
      footer={
        !isMember && <TextLink to="/auth?tab=inscription">Passer et créer mon compte</TextLink>
      }
    >
      <StepBar {...progress} />
      {question ? (
        <QuestionForm key={question.name} {...progress} question={question} />
      ) : (
        <Form name="onboarding">
          <CarriedAnswers answers={progress.answers} />
          <Notice title="Vos choix">{progress.summary}</Notice>
          <div className="flex justify-end gap-2">
            <BackLink {...progress} />
            <Submit>{isMember ? "Appliquer" : "Créer mon compte"}</Submit>
          </div>
        </Form>
      )}
    </AuthFrame>
  );
}

function QuestionForm(progress: Progress & { question: Question }): ReactElement {
  const { question, answers, step, error } = progress;
  const { name, title, options, isMultiple } = question;
  return (
    <GetForm data-form="onboarding-step" className="space-y-5">
      <input type="hidden" name="step" value={step + 1} />
      <CarriedAnswers answers={{ ...answers, [name]: [] }} />
      <fieldset className={isMultiple ? "grid grid-cols-2 gap-2" : "grid gap-2"}>
        <legend className="sr-only">{title}</legend>
        {options.map(({ value, label, hint }) => (
          <ChoiceCard
            key={value}
            type={isMultiple ? "checkbox" : "radio"}
            defaultChecked={answers[name]?.includes(value)}
            {...{ name, value, label, hint }}
          />
        ))}
      </fieldset>
      {error && <FieldError>{error}</FieldError>}
      <div className="flex justify-end gap-2">
        <BackLink {...progress} />
        <Button>Continuer</Button>
      </div>
    </GetForm>
  );
}
