import { useLoaderData } from "@remix-run/react";
import { ArrowLeftRight } from "lucide-react";
import type { ReactElement } from "react";
import { formatNumber } from "~/copy/format";
import { ANSWERING } from "~/copy/ledger/answers";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { answerGroup, answerQuestions } from "~/services/ledger/answer.server";
import { browseQuestions, type Shelf } from "~/services/ledger/questions.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { Tabs } from "~/ui/tabs";
import { LedgerHeader } from "../header";
import { numberedRows } from "../numbered-rows";
import { pathOf } from "../paths";
import { GroupsCard } from "./groups-card";
import { QuestionRow } from "./question-row";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Transferts", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => browseQuestions.fromText(ctx, query));

export const action = actionFor("member", {
  async "answer-questions"({ submit, fields, cookies, url }) {
    await submit(answerQuestions, { rows: numberedRows(fields) });
    return redirectWithToast(cookies, url.pathname + url.search, ANSWERING.saved);
  },
  "answer-group": (args) => backWithToast(args, args.submit(answerGroup), ANSWERING.saved),
});

const SHELF_TEXTS: Record<Shelf, { label: string; help: string; empty: string }> = {
  open: {
    label: "À expliquer",
    help: "Sans réponse, les crypto-actifs retirés comptent comme détenus, et ceux déposés ont un prix de revient inconnu.",
    empty: "Tous vos dépôts et retraits de crypto-actifs sont reconnus ou expliqués.",
  },
  answered: {
    label: "Expliqués",
    help: "Vous pouvez changer une réponse à tout moment : tout est recalculé.",
    empty: "Vos réponses apparaîtront ici.",
  },
  matched: {
    label: "Reconnus",
    help: "Même actif, sur un autre de vos comptes dans les trois jours, aux frais de réseau près. Si ce n'est pas un transfert, dites ce qu'était le retrait.",
    empty: "Importez les deux comptes d'un transfert : Vigie en rapproche le départ et l'arrivée.",
  },
};

export default function TransfersPage(): ReactElement {
  const list = useLoaderData<typeof loader>();
  const { items, page, hasNext, view, counts, groups, portfolio, canWrite } = list;
  const tabs = (Object.keys(SHELF_TEXTS) as Shelf[]).map((shelf) => ({
    to: pathOf("transfers", portfolio.id, { view: shelf }),
    label: `${SHELF_TEXTS[shelf].label} (${formatNumber(counts[shelf])})`,
    current: shelf === view,
  }));
  return (
    <>
      <LedgerHeader current="transfers" {...list} />
      {canWrite && view === "open" && groups.length > 0 && <GroupsCard groups={groups} />}
      <Card>
        <CardHeader
          title="Dépôts et retraits de crypto-actifs"
          description={SHELF_TEXTS[view].help}
          actions={<Tabs label="État des transferts" tabs={tabs} />}
        />
        {items.length === 0 ? (
          <EmptyState icon={ArrowLeftRight} title="Rien dans cette liste">
            {SHELF_TEXTS[view].empty}
          </EmptyState>
        ) : (
          <Form key={JSON.stringify(items)} name="answer-questions" className="">
            <fieldset disabled={!canWrite} className="min-w-0">
              <ul className="divide-y">
                {items.map((question, index) => (
                  <QuestionRow key={question.entry.id} {...list} {...question} index={index} />
                ))}
              </ul>
            </fieldset>
            {canWrite && (
              <CardBody className="border-t">
                <Submit pendingLabel="Enregistrement...">Enregistrer les réponses</Submit>
              </CardBody>
            )}
          </Form>
        )}
        <PageLinks page={page} hasNext={hasNext} />
      </Card>
    </>
  );
}
