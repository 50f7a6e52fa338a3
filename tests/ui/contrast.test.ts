import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const [darkRules, lightRules] = readFileSync("app/ui/styles/tokens.css", "utf8").split(
  "@variant light",
);

const BACKGROUNDS = ["canvas", "surface", "raised"];
const TEXTS = "ink muted faint accent gain loss info success warning danger".split(" ");
const OUTLINES = ["line-field", "series-1", "series-2", "series-3"];

// https://www.w3.org/TR/WCAG22/#dfn-relative-luminance
function luminance(hex) {
  const [red, green, blue] = [...Buffer.from(hex, "hex")]
    .map((byte) => byte / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe.each([
  ["dark", darkRules],
  ["light", lightRules],
])("the %s theme", (_theme, rules) => {
  function contrast(...names) {
    const levels = names.map((name) => luminance(rules.match(`--color-${name}: #(\\w{6});`)[1]));
    return (Math.max(...levels) + 0.05) / (Math.min(...levels) + 0.05);
  }

  const worstContrast = (name) => Math.min(...BACKGROUNDS.map((under) => contrast(name, under)));

  test("text reaches 4.5:1 on every background", () => {
    expect(TEXTS.filter((name) => worstContrast(name) < 4.5)).toEqual([]);
    expect(contrast("on-accent", "accent")).toBeGreaterThanOrEqual(4.5);
  });

  test("field borders and chart lines reach 3:1", () => {
    expect(OUTLINES.filter((name) => worstContrast(name) < 3)).toEqual([]);
  });
});
