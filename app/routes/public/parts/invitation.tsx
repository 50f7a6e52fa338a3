import type { ReactElement } from "react";
import { TRIAL } from "~/domain/plans";
import { ButtonLink } from "~/ui/button";

/** Closes a page that has no call to action of its own. */
export function Invitation(): ReactElement {
  return (
    <section className="site-width my-24">
      <div className="site-panel site-lit flex flex-wrap items-center justify-between gap-6 p-6 sm:p-12">
        <div>
          <h2 className="site-title text-2xl sm:text-4xl">Vérifiez par vous-même</h2>
          <p className="site-lead mt-2">{TRIAL.days} jours d'essai, sans carte bancaire.</p>
        </div>
        <ButtonLink to="/onboarding" size="lg">
          Commencer l'essai gratuit
        </ButtonLink>
      </div>
    </section>
  );
}
