import { TYPED_PRICES } from "~/copy/ledger/prices";
import { localPath } from "~/domain/local-path";
import type { FormArgs } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { typePrices } from "~/services/prices/typed.server";

export function stayWithToast({ cookies, url }: FormArgs<"member">, toast: string): Response {
  return redirectWithToast(cookies, localPath(url.pathname + url.search), toast);
}

/** The handler of `PriceGrid`. */
export async function fillPrices(args: FormArgs<"member">): Promise<Response> {
  const { fields, submit } = args;
  const rows = [fields.asset ?? []].flat().map((asset, index) => ({
    asset,
    time: fields[`time_${index}`],
    price: fields[`price_${index}`],
    currency: "EUR",
  }));
  await submit(typePrices, { rows });
  return stayWithToast(args, TYPED_PRICES.savedAll);
}
