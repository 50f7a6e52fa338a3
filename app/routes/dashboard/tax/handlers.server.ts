import { TYPED_PRICES } from "~/copy/ledger/prices";
import { localPath } from "~/domain/local-path";
import type { FormArgs } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { typePrices } from "~/services/prices/typed.server";
import { numberedRows } from "../ledger/numbered-rows";

export function stayWithToast({ cookies, url }: FormArgs<"member">, toast: string): Response {
  return redirectWithToast(cookies, localPath(url.pathname + url.search), toast);
}

/** The handler of `PriceGrid`. */
export async function fillPrices(args: FormArgs<"member">): Promise<Response> {
  const rows = numberedRows(args.fields).map((row) => ({ ...row, currency: "EUR" }));
  await args.submit(typePrices, { rows });
  return stayWithToast(args, TYPED_PRICES.savedAll);
}
