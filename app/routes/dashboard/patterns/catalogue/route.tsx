import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { describeCoverage, PATTERNS } from "~/copy/patterns/messages";
import { KIND_LABELS } from "~/copy/patterns/names";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { kindOf, PATTERN_KINDS, PATTERN_NAMES } from "~/domain/patterns/catalogue";
import { loaderFor } from "~/http/loader.server";
import { readCatalogue } from "~/services/patterns/read-catalogue.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Notice } from "~/ui/notice";
import { pageMeta } from "~/ui/page-meta";
import { Tabs } from "~/ui/tabs";
import { PatternsHeader } from "../header";
import { Entry } from "./entry";

export const meta = pageMeta({ title: "Catalogue des figures", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => readCatalogue.fromText(ctx, query));

type Catalogue = Awaited<ReturnType<typeof readCatalogue>>;

export default function CataloguePage(): ReactElement {
  const catalogue = useLoaderData<typeof loader>();
  return (
    <>
      <PatternsHeader current="catalogue" />
      {catalogue.isSimulated && (
        <Notice tone="warning">
          <strong className="font-medium">Marché simulé.</strong> {PATTERNS.simulated}
        </Notice>
      )}
      <Overview {...catalogue} />
      {PATTERN_KINDS.map((kind) => (
        <Card key={kind}>
          <CardHeader title={KIND_LABELS[kind]} />
          <ul className="divide-y">
            {PATTERN_NAMES.filter((pattern) => kindOf(pattern) === kind).map((pattern) => (
              <Entry
                key={pattern}
                pattern={pattern}
                evidence={catalogue.evidence.filter((row) => row.pattern === pattern)}
              />
            ))}
          </ul>
        </Card>
      ))}
      <p className="text-faint text-xs/5">{PATTERNS.warning}</p>
    </>
  );
}

function Overview(catalogue: Catalogue): ReactElement {
  const { timeframe, coverage } = catalogue;
  const tabs = TIMEFRAMES.map((id) => ({
    to: `?timeframe=${id}`,
    label: TIMEFRAME_NAMES[id],
    current: id === timeframe,
  }));
  return (
    <Card>
      <CardHeader
        title="Ce que dit l'historique"
        description={coverage && describeCoverage(coverage)}
        actions={<Tabs label="Unité de temps" tabs={tabs} />}
      />
      <CardBody className="text-sm/6">
        <Findings {...catalogue} />
      </CardBody>
    </Card>
  );
}

function Findings({ isComputing, coverage, evidence, trials }: Catalogue): ReactElement {
  if (isComputing) return <Notice title="Calcul en cours">{PATTERNS.computing}</Notice>;
  if (!coverage) {
    return <p>Aucune bougie n'a été mesurée dans cette unité de temps. Choisissez-en une autre.</p>;
  }
  const count = (wanted: string): number =>
    evidence.filter(({ verdict }) => verdict === wanted).length;
  return (
    <div className="max-w-3xl space-y-2 text-muted">
      <p className="font-medium text-ink">
        Sur {plural(evidence.length, "mesure")} : {count("edge")} avec un avantage,{" "}
        {count("no-edge")} sans avantage démontré, {count("too-few")} avec trop peu de cas.
      </p>
      <p>
        {PATTERNS.trade} {PATTERNS.baseline}
      </p>
      <p>
        Sous chaque moyenne figure son intervalle à 95 %. Sur {trials} mesures, toutes unités de
        temps confondues, quelques-uns excluent zéro par pur hasard : le verdict en tient compte.
      </p>
    </div>
  );
}
