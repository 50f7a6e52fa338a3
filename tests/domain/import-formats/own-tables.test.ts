import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import type { ColumnMapping } from "~/domain/imports/mapping";
import { EXPORT_HEADER, exportCells } from "~/domain/imports/write-export";
import type { Movement } from "~/domain/ledger/entry";
import { csvDownload } from "~/http/csv.server";
import { fates, read, story, tryReading } from "./books";

describe("Vigie's export", () => {
  const [btc, eth, euros] = [
    { asset: "BTC", quantity: "1.234" },
    { asset: "ETH", quantity: "123456789012.000000000000000001" },
    { asset: "EUR", quantity: "1000" },
  ];
  const base = { timeMs: Date.UTC(2024, 11, 31, 23, 30, 0, 250), account: "Kraken" };
  const MOVEMENTS: Movement[] = [
    { ...base, kind: "buy", sent: euros, received: btc, fee: euros },
    { ...base, kind: "sell", sent: btc, received: euros },
    {
      ...base,
      kind: "swap",
      sent: btc,
      received: eth,
      worth: euros,
      cash: { ...euros, direction: "paid" },
    },
    { ...base, kind: "swap", sent: eth, received: btc, cash: { ...euros, direction: "received" } },
    { ...base, kind: "deposit", received: btc },
    { ...base, kind: "deposit", received: btc },
    { ...base, kind: "withdrawal", sent: btc, fee: btc },
    { ...base, kind: "transfer", sent: eth, toAccount: "@Ledger" },
    { ...base, kind: "reward", received: eth, worth: euros },
    { ...base, kind: "spend", sent: btc, worth: euros },
    { ...base, kind: "gift", sent: btc, note: 'Pour « Léa »;\n"merci"' },
    { ...base, kind: "fee", fee: eth },
  ];
  const download = (movements: Movement[]) =>
    csvDownload("x", [EXPORT_HEADER, ...movements.map(exportCells)]).text();
  const readBack = (text: string) => read(text).movements.map(({ movement }) => movement);

  it("reads back as the same movements", async () => {
    expect(readBack(await download(MOVEMENTS))).toEqual(MOVEMENTS);
  });

  it("keeps any text as text, and out of formulas", async () => {
    const text = fc.oneof(
      fc.constantFrom("=1+1", "'=1", "-", "-5", " @a ", "\tx", "''", '"a"', "n/a"),
      fc.string({ minLength: 1 }),
    );
    const property = fc.asyncProperty(text, text, async (account, note) => {
      const movement: Movement = { ...base, kind: "deposit", received: btc, account, note };
      const file = await download([movement]);
      expect(readBack(file)).toEqual([movement]);
      const cells = Papa.parse<string[]>(file, { delimiter: ";" }).data.flat();
      expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    });
    await fc.assert(property, { seed: 2086, numRuns: 200 });
  });

  it("rejects a row edited into nonsense", async () => {
    expect(fates(read((await download(MOVEMENTS)).replace("vente", "achat")))).toEqual([
      "3 inconsistent-amounts",
    ]);
  });
});

describe("any other table", () => {
  const JOURNAL = `Mon journal de trading

Date;Heure;Sens;Crypto;Quantité;Prix (€);Frais;Plateforme;Commentaire
09/04/2024;10:30;Achat;btc;0,5;60 000,00;12,5;Paymium;à garder
10/04/2024;11:00;Vente;BTC;0,1;65 000;;Paymium;
11/04/2024;11:00;Tombola;BTC;0,001;;;;`;

  function suggestion(text: string): ColumnMapping {
    const question = tryReading(text);
    if (question.outcome !== "question" || question.ask !== "mapping")
      throw new Error(JSON.stringify(question));
    return question.suggested;
  }

  it("is asked about, with its headers, its first rows and a suggestion", () => {
    expect(tryReading(JOURNAL)).toMatchObject({
      headers: [
        "Date",
        "Heure",
        "Sens",
        "Crypto",
        "Quantité",
        "Prix (€)",
        "Frais",
        "Plateforme",
        "Commentaire",
      ],
      firstRows: [expect.arrayContaining(["à garder"]), expect.anything(), expect.anything()],
    });
    expect(suggestion(JOURNAL)).toEqual({
      columns: {
        date: 0,
        time: 1,
        type: 2,
        asset: 3,
        quantity: 4,
        price: 5,
        feeQuantity: 6,
        account: 7,
        note: 8,
      },
      currency: "EUR",
    });
  });

  it("is read in Paris time, and an unknown type only once the member has explained it", () => {
    const mapping = suggestion(JOURNAL);
    expect(fates(read(JOURNAL, { mapping }))).toEqual(["6 unknown-operation"]);
    const reading = read(JOURNAL, {
      mapping: { ...mapping, types: { Tombola: "reward" } },
      account: "Carnet",
    });
    expect(story(reading)).toEqual([
      "2024-04-09 08:30:00 buy -30000 EUR +0.5 BTC fee 12.5 EUR",
      "2024-04-10 09:00:00 sell -0.1 BTC +6500 EUR",
      "2024-04-11 09:00:00 reward +0.001 BTC",
    ]);
    expect(reading.movements.map(({ movement }) => movement.account)).toEqual([
      "Paymium",
      "Paymium",
      "Carnet",
    ]);
  });

  it.each(["Quand;Quoi;Combien;Jeton;Total", "Le;Mouvement;Combien;Lequel;Total"])(
    "is understood from plain words, or else from its cells: %s",
    (header) => {
      const text = `${header}\n09/04/2024;Achat;0,5;BTC;30 000 €\n10/04/2024;Vente;2;ETH;6 000 €`;
      expect(suggestion(text).columns).toEqual({
        date: 0,
        type: 1,
        quantity: 2,
        asset: 3,
        total: 4,
      });
    },
  );

  it("is not given a currency that nothing names", () => {
    const { columns } = suggestion(JOURNAL);
    expect(fates(read(JOURNAL, { mapping: { columns } })).slice(0, 2)).toEqual([
      "4 no-currency",
      "5 no-currency",
    ]);
  });

  it.each([
    ["Time,Amount,Currency\n2024-04-09T10:00:00Z,-2,ETH", "withdrawal -2 ETH"],
    [
      "Date,Pair,Side,Qty,Total\n2024-04-09T10:00:00Z,ETH/USDC,sell,2,7000",
      "swap -2 ETH +7000 USDC",
    ],
    [
      "Date,From Amount,From Asset,To Amount,To Asset\n2024-04-09T10:00:00Z,50,USD,100,ADA",
      "buy -50 USD +100 ADA",
    ],
  ])("is read as suggested: %s", (text, movement) => {
    expect(story(read(text, { mapping: suggestion(text) }))).toEqual([
      `2024-04-09 10:00:00 ${movement}`,
    ]);
  });

  it("keeps its first row when it has no header", () => {
    const text = "2024-04-09T10:00:00Z,ETH,2\n2024-04-10T10:00:00Z,ETH,3";
    expect(tryReading(text)).toMatchObject({ headers: ["1", "2", "3"] });
    expect(
      story(read(text, { mapping: { columns: { date: 0, asset: 1, quantity: 2 } } })),
    ).toHaveLength(2);
  });

  it("is refused without a date or an amount", () => {
    expect(
      tryReading(JOURNAL, { mapping: { columns: { date: 0, quantity: 4, asset: 40 } } }),
    ).toMatchObject({ reason: "incomplete-mapping" });
  });
});
