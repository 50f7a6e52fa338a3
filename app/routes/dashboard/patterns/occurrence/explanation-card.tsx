import type { ReactElement } from "react";
import { formatPrice } from "~/copy/format";
import { SOURCE_NAMES } from "~/copy/markets";
import { PATTERN_TEXTS } from "~/copy/patterns/names";
import type { Candle } from "~/domain/candles/series";
import type { CandleSource } from "~/domain/markets/sources";
import { HORIZON_CANDLES } from "~/domain/patterns/evidence/method";
import type { Occurrence } from "~/domain/patterns/occurrence";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";
import { DirectionLabel } from "../badges";
import { FigureRow } from "./figure-row";

type ExplanationCardProps = {
  occurrence: Occurrence;
  candles: Candle[];
  source: CandleSource;
  outcome: number | null;
};

export function ExplanationCard(props: ExplanationCardProps): ReactElement {
  const { occurrence, candles, source, outcome } = props;
  const { pattern, direction, timeMs, drawing } = occurrence;
  const confirming = candles.findIndex(({ openTimeMs }) => openTimeMs === timeMs);
  const isTooSoon = confirming + HORIZON_CANDLES >= candles.length;
  const level = drawing?.lines[0]?.[1].price;
  const trade = direction === "bearish" ? "à la vente" : "à l'achat";
  return (
    <Card>
      <CardHeader
        title="Cette figure"
        description={
          drawing
            ? "La dernière flèche marque la bougie de confirmation."
            : "Chacune de ses bougies porte une flèche."
        }
      />
      <CardBody className="text-sm/6">{PATTERN_TEXTS[pattern].explanation}</CardBody>
      <dl>
        <FigureRow label="Sens">
          <DirectionLabel direction={direction} />
        </FigureRow>
        {level !== undefined && <FigureRow label="Niveau franchi">{formatPrice(level)}</FigureRow>}
        <FigureRow label="Clôture">{formatPrice(candles[confirming]?.close ?? null)}</FigureRow>
        <FigureRow label={`Résultat ${trade} en ${HORIZON_CANDLES} bougies, après frais`}>
          {outcome !== null && <Change fraction={outcome} />}
          {outcome === null && (isTooSoon ? "Pas encore connu" : "Bougies manquantes")}
        </FigureRow>
        <FigureRow label="Source des prix">{SOURCE_NAMES[source]}</FigureRow>
      </dl>
    </Card>
  );
}
