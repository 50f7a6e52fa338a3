import type { ReactElement } from "react";
import { formatShare, plural } from "~/copy/format";
import type { Valuation } from "~/domain/portfolio/value";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ShareBars } from "~/ui/charts/share-bars";

const ASSETS_SHOWN = 8;

export function AllocationCard({ holdings }: Valuation): ReactElement | null {
  const valued = holdings.flatMap(({ asset, share }) => (share ? [{ label: asset, share }] : []));
  if (valued.length === 0) return null;
  const parts = valued.slice(0, ASSETS_SHOWN);
  const others = valued.slice(ASSETS_SHOWN);
  if (others.length > 0) {
    const share = others.reduce((total, other) => total + other.share, 0);
    parts.push({ label: plural(others.length, "autre"), share });
  }
  const shares = parts.map((part) => ({
    ...part,
    figure: formatShare(part.share),
  }));
  return (
    <Card>
      <CardHeader title="Répartition" />
      <CardBody>
        <ShareBars shares={shares} />
      </CardBody>
    </Card>
  );
}
