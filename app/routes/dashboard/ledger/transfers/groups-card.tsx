import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { ANSWER_NAMES } from "~/copy/ledger/answers";
import type { QuestionGroup } from "~/services/ledger/questions.server";
import { Card, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";

export function GroupsCard({ groups }: { groups: QuestionGroup[] }): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Répondre en une fois"
        description="La même réponse pour tout un compte. Chaque ligne reste modifiable ensuite."
      />
      <ul className="divide-y">
        {groups.map((group) => (
          <GroupRow key={group.kind + group.account} {...group} />
        ))}
      </ul>
    </Card>
  );
}

function GroupRow({ kind, account, count }: QuestionGroup): ReactElement {
  // Each purchase has a price of its own.
  const answers = Object.entries(ANSWER_NAMES[kind]).filter(([answer]) => answer !== "purchase");
  const title = `${account} : ${plural(count, kind === "deposit" ? "dépôt" : "retrait")}`;
  return (
    <li className="flex flex-wrap items-center gap-2 px-4 py-3 sm:px-5">
      <p className="mr-auto min-w-0 font-medium text-sm max-md:w-full">{title}</p>
      {answers.map(([answer, label]) => (
        <ActionButton
          key={answer}
          name="answer-group"
          fields={{ kind, account, answer }}
          aria-label={`${label} (${title})`}
        >
          {label}
        </ActionButton>
      ))}
    </li>
  );
}
