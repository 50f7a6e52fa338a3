import { expect, it } from "vitest";
import { describeHistoryProblem } from "~/copy/history";
import { readHistoryFile } from "~/domain/history/read-file";
import { fixture, OURS, read } from "./fixtures";

const HEADER = "time,open,high,low,close,volume\n";
const messages = (result) => result.problems.map((problem) => describeHistoryProblem("f", problem));
const firstMessage = (name, content) => messages(readHistoryFile(name, content, 2e12))[0];

it.each([
  ["45500", "n/a", "ligne 4 : « n/a », dans la colonne du plus haut (high), n'est pas un nombre"],
  ["45500", "0x45500", "ligne 4 : « 0x45500 »"],
  ["45500", "1e999", "ligne 4 : « 1e999 »"],
  ["45500", "\u001b[2J", "ligne 4 : « \uFFFD[2J »"],
  ["45500", '"45500,5"', "n'a pas le même séparateur décimal"],
  ["45500", "40000", "ligne 4 : le plus haut est inférieur au plus bas"],
  ["45500", "44000", "« 44946.9 », dans la colonne de l'ouverture (open), n'est pas compris"],
  ["45500", "45500,5", "ligne 4 : 7 valeurs au lieu de 6"],
  ["45500", '"45500', "ligne 4 : un guillemet"],
  ["40750.2", "0", "doit être supérieur à zéro"],
  ["81194.5", "-1", "est négatif"],
  ["81194.5", "", "ligne 4 : la colonne du volume (volume) est vide"],
  [",81194.5", "", "ligne 4 : 5 valeurs au lieu de 6"],
  ["01-12T00", "01-12T01", "ligne 4 : « 2024-01-12T01:00:00Z » ne tombe pas à minuit UTC"],
  ["01-12T", "02-30T", "ligne 4 : « 2024-02-30T00:00:00Z » n'est pas une date valide"],
  ["2024-01-12T00:00:00Z", "#####", "ligne 4 : « ##### » n'est pas une date valide"],
  ["2024-01-12T00:00:00Z", "1.70502E+12", "a été arrondi par un tableur"],
  ["2024-01-12T00:00:00Z", "12/01/2024", "peut se lire jour/mois ou mois/jour"],
  ["2024-01-12", "2042-01-12", "ligne 4 : la date est dans le futur"],
  ["01-12T", "01-10T", "ligne 4 : même date qu'à la ligne 2, avec d'autres valeurs"],
  [",volume", ",trades", "ligne 1 : la colonne du volume (volume) manque"],
  [",volume", ",close", "ligne 1 : la colonne de la clôture (close) figure deux fois"],
  [HEADER, "", "ligne 1 : il manque l'en-tête time,open,high,low,close,volume"],
])("explains %j changed to %j", (before, after, message) => {
  const result = read(OURS, (text) => text.replace(before, after));
  expect(messages(result)).toEqual([expect.stringContaining(message)]);
});

it("counts lines as an editor does", () => {
  const result = read(OURS, (text) => `"Mon\r\nexport"\r\n\r\n${text.replace("45500", "?")}`);
  expect(result.problems).toMatchObject([{ line: 7 }]);
});

it("reports the first five bad rows", () => {
  const result = read(OURS, (text) => text.replaceAll("T00", "T02"));
  expect(result.problems.map(({ line }) => line)).toEqual([2, 3, 4, 5, 6]);
});

it("does not take a bad first row for a title, nor another layout for Kraken's", () => {
  const kraken = "XBTUSD_1440.csv";
  expect(firstMessage(kraken, fixture(kraken).replace("1704844800", "oops"))).toContain("ligne 1");
  expect(firstMessage(kraken, "1704844800,2,3,1,2,2.1,50,7")).toContain("8 valeurs au lieu de 7");
});

it("does not guess whether 1,234 is a thousand", () => {
  const text = `${HEADER.replaceAll(",", ";")}2024-01-10;1,234;1,240;1,230;1,235;10`;
  expect(firstMessage(OURS, text)).toContain("des décimales ou des milliers");
});

it("notices daily candles in a file named as hourly", () => {
  const rows = Array.from({ length: 9 }, (_, i) => `2024-01-0${i + 1},2,3,1,2,5`);
  expect(firstMessage("BTC-USDT_1h.csv", HEADER + rows.join("\n"))).toBe(
    "f : le nom annonce des bougies 1h, mais le fichier contient des bougies 1d.",
  );
});

it("says when there is nothing to read", () => {
  expect(firstMessage(OURS, "")).toContain("aucune ligne de données");
  expect(firstMessage(OURS, HEADER)).toContain("aucune ligne de données");
  expect(firstMessage(OURS, new Uint8Array([80, 75, 3, 4, 0, 0]))).toContain(
    "pas un fichier texte",
  );
});
