import { getTableColumns, getTableName } from "drizzle-orm";
import { getTableConfig } from "drizzle-orm/sqlite-core";
import { describe, expect, it } from "vitest";
import { KEPT_AFTER_ERASURE } from "~/content/legal/privacy";
import { MEMBER_DATA } from "~/services/member-data/register";
import { IMPERSONAL, TABLES } from "./schema";

const registered = MEMBER_DATA.map(({ table }) => getTableName(table));
const parentsOf = (table) =>
  getTableConfig(table).foreignKeys.map((key) => getTableName(key.reference().foreignTable));

describe("the register of member data", () => {
  it("classifies every table of the schema once", () => {
    expect([...new Set(registered), ...IMPERSONAL].sort()).toEqual(TABLES.map(getTableName).sort());
  });

  it("takes no table that points to a member for an impersonal one", () => {
    const suspects = TABLES.filter((table) => IMPERSONAL.includes(getTableName(table))).filter(
      (table) =>
        Object.keys(getTableColumns(table)).some((name) =>
          /(user|author|member)Id$|email$/i.test(name),
        ) || parentsOf(table).some((parent) => registered.includes(parent)),
    );
    expect(suspects.map(getTableName)).toEqual([]);
  });

  it("lists parents before their children", () => {
    const early = MEMBER_DATA.filter(({ table }, index) =>
      parentsOf(table).some(
        (parent) => parent !== registered[index] && registered.indexOf(parent) > index,
      ),
    );
    expect(early.map(({ table }) => getTableName(table))).toEqual([]);
  });

  it("exports no secret and no blob", () => {
    const columns = MEMBER_DATA.flatMap(({ exported }) => Object.values(exported));
    const unfit = columns.filter(
      (column) =>
        /hash|secret|token$|salt|password/i.test(column.name) || column.getSQLType() === "blob",
    );
    expect(unfit.map(({ name }) => name)).toEqual([]);
  });

  it("keeps what the privacy page names, and nothing else", () => {
    const kept = MEMBER_DATA.filter(({ fate }) => fate.kind === "kept");
    expect([...new Set(kept.map(({ table }) => getTableName(table)))].sort()).toEqual(
      Object.keys(KEPT_AFTER_ERASURE).sort(),
    );
  });
});
