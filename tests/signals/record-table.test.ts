import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { addResult, EMPTY_TALLY, trackRecord } from "~/domain/signals/record";
import { RecordTable } from "~/ui/signals/record-table";

const WIDE_WIN = { entry: 100, stop: 80, netReturn: 0.1 };
const NARROW_LOSS = { entry: 100, stop: 98, netReturn: -0.02 };

function tableOf(...results) {
  const record = trackRecord(results.reduce(addResult, EMPTY_TALLY));
  const props = { label: "Bilan", heading: "Stratégie", lines: [{ key: "a", title: "A", record }] };
  return renderToStaticMarkup(createElement(RecordTable, props));
}

it("does not show as a gain a record that loses at equal risk", () => {
  expect(tableOf(WIDE_WIN)).toContain("text-gain");
  const mixed = tableOf(WIDE_WIN, NARROW_LOSS);
  expect(mixed).toMatch(/\+4,00\s%.*-0,25\sR/);
  expect(mixed).not.toContain("text-gain");
});
