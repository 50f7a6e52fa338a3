import type { ReactElement } from "react";
import type { Portfolio } from "~/services/ledger/portfolios.server";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { ActionButton } from "~/ui/forms/action-button";
import { CheckboxField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { TextLink } from "~/ui/text-link";
import { CurrencyButton } from "../currency-button";
import { pathOf } from "../paths";

export function PortfolioRow(props: { portfolio: Portfolio; canWrite: boolean }): ReactElement {
  const { portfolio, canWrite } = props;
  const { id, name, currency, isDefault } = portfolio;
  return (
    <li className="space-y-2 px-4 py-4 sm:px-5">
      <div className="flex flex-wrap items-center gap-2">
        <p className="mr-auto min-w-0 space-x-2">
          <TextLink to={pathOf("overview", id)}>{name}</TextLink>
          <Badge>{currency}</Badge>
          {isDefault && <Badge tone="accent">Par défaut</Badge>}
        </p>
        {canWrite && !isDefault && (
          <ActionButton name="set-default" fields={{ portfolio: id }}>
            Choisir par défaut
          </ActionButton>
        )}
        <CurrencyButton portfolio={portfolio} />
      </div>
      {canWrite && <Changes {...portfolio} />}
    </li>
  );
}

function Changes({ id, name, isDefault }: Portfolio): ReactElement {
  return (
    <details name="portfolio">
      <summary className="w-fit cursor-pointer py-1 text-muted text-sm hover:text-ink">
        {isDefault ? "Renommer" : "Renommer ou supprimer"}
      </summary>
      <div className="mt-3 max-w-xl space-y-5">
        <Form name="rename-portfolio" hidden={{ portfolio: id }} className="flex items-end gap-2">
          <Field name="name" label="Nom" required defaultValue={name} className="flex-1" />
          <Button variant="secondary">Renommer</Button>
        </Form>
        {!isDefault && (
          <Form name="delete-portfolio" hidden={{ portfolio: id }} className="space-y-3">
            <CheckboxField
              name="confirmed"
              label="Effacer définitivement ce portefeuille, ses opérations et ses imports"
            />
            <Button variant="danger">Supprimer</Button>
          </Form>
        )}
      </div>
    </details>
  );
}
