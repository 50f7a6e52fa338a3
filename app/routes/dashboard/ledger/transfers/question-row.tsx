import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { formatAmount, formatQuantity } from "~/copy/ledger/amounts";
import { ANSWER_NAMES } from "~/copy/ledger/answers";
import { KIND_NAMES } from "~/copy/ledger/entries";
import type { Entry } from "~/domain/ledger/entry";
import type { Portfolio } from "~/services/ledger/portfolios.server";
import type { Question } from "~/services/ledger/questions.server";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { Private } from "~/ui/private";

type Setting = { portfolios: Portfolio[]; timeZone: string };

export function QuestionRow(props: Question & Setting & { index: number }): ReactElement {
  const { entry, arrival, index } = props;
  const { answer } = entry;
  const names = ANSWER_NAMES[entry.sent ? "withdrawal" : "deposit"];
  const answers = [
    { value: "", label: arrival ? "Transfert reconnu" : "Sans réponse" },
    ...Object.entries(names).map(([value, label]) => ({ value, label })),
  ];
  const currencies = [...new Set(["EUR", "USD", answer?.worth?.asset ?? "EUR"])];
  return (
    <li>
      <fieldset
        aria-labelledby={`question-${index}`}
        className="grid min-w-0 grid-cols-[minmax(0,1fr)_6rem] gap-3 px-4 py-4 sm:px-5 xl:grid-cols-[minmax(0,1fr)_18rem_11rem_6rem]"
      >
        <div id={`question-${index}`} className="space-y-2 self-center max-xl:col-span-full">
          <Side {...props} />
          {arrival && <Side {...props} entry={arrival} />}
        </div>
        <input type="hidden" name={`entry_${index}`} value={entry.id} />
        <SelectField
          name={`answer_${index}`}
          label="C'était"
          options={answers}
          defaultValue={answer?.kind}
          className="max-xl:col-span-full"
        />
        <Field
          name={`worth_${index}`}
          label="Montant total"
          placeholder={entry.sent ? "Facultatif" : "Requis pour un achat"}
          inputMode="decimal"
          autoComplete="off"
          defaultValue={answer?.worth && formatQuantity(answer.worth.quantity)}
        />
        <SelectField
          name={`currency_${index}`}
          label="Devise"
          options={currencies.map((value) => ({ value, label: value }))}
          defaultValue={answer?.worth?.asset}
        />
      </fieldset>
    </li>
  );
}

function Side({ entry, portfolios, timeZone }: Setting & { entry: Entry }): ReactElement {
  const { kind, account, sent, received, timeMs, portfolioId } = entry;
  const amount = sent ?? received;
  const portfolio = portfolios.length > 1 && portfolios.find(({ id }) => id === portfolioId)?.name;
  return (
    <p className="text-sm">
      <span className="font-medium">
        {KIND_NAMES[kind]} de <Private>{amount && formatAmount(amount)}</Private>
      </span>
      <span className="block text-[0.8125rem] text-muted">
        {[account, portfolio, formatDateTime(timeMs, timeZone)].filter(Boolean).join(" · ")}
      </span>
    </p>
  );
}
