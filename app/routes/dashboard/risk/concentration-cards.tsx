import type { ReactElement } from "react";
import { formatShare, plural } from "~/copy/format";
import { formatMoney } from "~/copy/ledger/amounts";
import { accountName } from "~/copy/ledger/entries";
import { explainConcentration } from "~/copy/risk/explanations";
import type { Concentration } from "~/domain/risk/concentration";
import { totalValue } from "~/domain/risk/position";
import type { RiskView } from "~/services/risk/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ShareBars } from "~/ui/charts/share-bars";
import { Private } from "~/ui/private";

const LISTED = 8;

export function ConcentrationCards({ risk }: { risk: RiskView }): ReactElement {
  const { byAsset, byAccount, currency } = risk;
  return (
    <div className="grid gap-4 lg:grid-cols-2">
      <Card>
        <CardHeader
          title="Concentration par actif"
          description={explainConcentration(byAsset, "asset")}
        />
        <Shares shares={byAsset.shares} currency={currency} />
      </Card>
      <Card>
        <CardHeader
          title="Concentration par plateforme"
          description={explainConcentration(byAccount, "account")}
        />
        <Shares
          shares={byAccount.shares.map((part) => ({ ...part, name: accountName(part.name) }))}
          currency={currency}
        />
      </Card>
    </div>
  );
}

function Shares({
  shares,
  currency,
}: {
  shares: Concentration["shares"];
  currency: string;
}): ReactElement {
  const rest = shares.slice(LISTED);
  const others = {
    name: plural(rest.length, "autre"),
    value: totalValue(rest),
    share: totalValue(rest) / totalValue(shares),
  };
  const listed = rest.length > 1 ? [...shares.slice(0, LISTED), others] : shares;
  return (
    <CardBody>
      <ShareBars
        shares={listed.map(({ name, value, share }) => ({
          label: name,
          share,
          figure: (
            <>
              <Private>{formatMoney(value, currency)}</Private> · {formatShare(share)}
            </>
          ),
        }))}
      />
    </CardBody>
  );
}
