import { expect } from "vitest";
import { bookGroup } from "~/domain/imports/book-group";
import { type LegGroup, newLegs } from "~/domain/imports/legs";
import { readExport } from "~/domain/imports/read-export";
import type { Reading, ReadMovement, ReadOptions } from "~/domain/imports/reading";
import { Decimal, toText, ZERO } from "~/domain/ledger/decimal";
import type { Amount, Movement } from "~/domain/ledger/entry";
import { checkShape } from "~/domain/ledger/shape";

type File = string | Uint8Array;

export function tryReading(file: File, options?: ReadOptions) {
  return readExport(typeof file === "string" ? new TextEncoder().encode(file) : file, options);
}

/** Also checks what holds for any reading: one fate a row, one key a movement, well-formed movements. */
export function read(file: File, options?: ReadOptions): Reading {
  const reading = tryReading(file, options);
  if (reading.outcome !== "read") throw new Error(JSON.stringify(reading));
  const booked = movementsOf(reading);
  const others = [
    ...waitingOf(reading).map(({ leg }) => leg),
    ...reading.ignored,
    ...reading.rejected,
  ];
  const lines = [...booked.flatMap((one) => one.lines), ...others.map((row) => row.line)];
  expect([lines.length, new Set(lines).size]).toEqual([reading.rowCount, reading.rowCount]);
  expect(new Set(booked.map(({ key }) => key)).size).toBe(booked.length);
  for (const { movement } of booked) {
    expect(checkShape(movement)).toEqual({});
    const amounts = [movement.sent, movement.received, movement.fee, movement.worth];
    for (const amount of amounts)
      if (amount) expect(amount.quantity).toMatch(/^(?!0$)\d+(\.\d*[1-9])?$/);
  }
  return reading;
}

function movementsOf({ movements, groups }: Pick<Reading, "movements" | "groups">): ReadMovement[] {
  return [...movements, ...groups.flatMap((group) => bookGroup(group).movements)];
}

export function waitingOf({ groups }: Pick<Reading, "groups">) {
  return groups.flatMap((group) => bookGroup(group).waiting);
}

/** Imports the files in turn, as the contract of `LegGroup` says. */
export function importAll(...files: File[]): Pick<Reading, "movements" | "groups"> {
  const movements = new Map<string, ReadMovement>();
  const groups = new Map<string, LegGroup>();
  for (const file of files) {
    const reading = read(file, { dateOrder: "day-first" });
    for (const one of reading.movements) if (!movements.has(one.key)) movements.set(one.key, one);
    for (const group of reading.groups) {
      const stored = groups.get(group.key)?.legs ?? [];
      groups.set(group.key, { ...group, legs: [...stored, ...newLegs(stored, group.legs)] });
    }
  }
  return { movements: [...movements.values()], groups: [...groups.values()] };
}

function show(label: string, amount: Amount | undefined): string[] {
  return amount ? [`${label}${amount.quantity} ${amount.asset}`] : [];
}

function describeMovement({ timeMs, kind, sent, received, fee, worth }: Movement): string {
  const time = new Date(timeMs).toISOString().slice(0, 19).replace("T", " ");
  return [
    time,
    kind,
    ...show("-", sent),
    ...show("+", received),
    ...show("fee ", fee),
    ...show("worth ", worth),
  ].join(" ");
}

/** The movements as sentences, oldest first. */
export function story(reading: Pick<Reading, "movements" | "groups">): string[] {
  return movementsOf(reading)
    .map(({ movement }) => describeMovement(movement))
    .sort();
}

export function keysOf(reading: Pick<Reading, "movements" | "groups">): string[] {
  return movementsOf(reading)
    .map(({ key }) => key)
    .sort();
}

export function netAmounts(reading: Reading): Record<string, string> {
  const net = new Map<string, Decimal>();
  const add = (amount: Amount | undefined, sign: number) =>
    amount &&
    net.set(
      amount.asset,
      (net.get(amount.asset) ?? ZERO).plus(new Decimal(amount.quantity).times(sign)),
    );
  for (const { movement } of movementsOf(reading)) {
    add(movement.received, 1);
    add(movement.sent, -1);
    add(movement.fee, -1);
  }
  return Object.fromEntries([...net].map(([asset, quantity]) => [asset, toText(quantity)]));
}

export function fates({ ignored, rejected }: Reading): string[] {
  return [...ignored, ...rejected]
    .sort((a, b) => a.line - b.line)
    .map(({ line, reason }) => `${line} ${reason}`);
}
