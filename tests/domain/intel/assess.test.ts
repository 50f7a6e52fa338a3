import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { HOUR_MS } from "~/domain/durations";
import { readImpact } from "~/domain/intel/impact";
import { assessNews } from "~/domain/intel/news";
import { isSameStory } from "~/domain/intel/same-story";
import { readSentiment } from "~/domain/intel/sentiment";

fc.configureGlobal({ seed: 1 });

const FOLLOWED = new Set(["WIF", "HYPE"]);

describe("sentiment", () => {
  it.each([
    ["Le bitcoin s’envole vers un record historique", "positive"],
    ["Ethereum s'effondre après un piratage", "negative"],
    ["La SEC n'a pas approuvé l'ETF", "negative"],
    ["La plateforme dément tout piratage", "positive"],
    ["Le bitcoin ne cesse de chuter", "negative"],
    ["Une hausse sans précédent", "positive"],
    ["Sans surprise, le marché recule", "negative"],
    ["Pas de répit : le bitcoin chute", "negative"],
    ["Regulator won't approve the fund", "negative"],
    ["Exchange says it was not hacked", "positive"],
    ["Bitcoin not only rallies, it soars", "positive"],
    ["La Fed annonce une baisse des taux", "neutral"],
    ["Le bitcoin grimpe mais Solana recule", "neutral"],
    ["Une banque publie son rapport sur la chaussée", "neutral"],
  ])("of « %s » is %s", (title, tone) => {
    expect(readSentiment(title, "").tone).toBe(tone);
  });

  it("names each word once, and weighs the title double", () => {
    expect(
      readSentiment("Le bitcoin rebondit", "Il rebondit sans panique, après sa chute."),
    ).toEqual({
      tone: "positive",
      cues: [
        { term: "rebondit", isNegated: false, score: 2 },
        { term: "panique", isNegated: true, score: 1 },
        { term: "chute", isNegated: false, score: -1 },
      ],
    });
  });
});

describe("impact", () => {
  it.each([
    ["Un piratage à 1,5 milliard de dollars", "high", ["security", "amount"]],
    ["SEC delays ETF as ether drops 12%", "high", ["regulation", "institutions", "move"]],
    ["Solana gagne 6,2 % en une heure", "medium", ["move"]],
    ["Solana gagne 1,9 % en une heure", "low", []],
    ["40 % des Français connaissent le sujet", "low", []],
    ["Aucun piratage, juste un coup sec", "low", []],
  ])("of « %s » is %s", (title, level, themes) => {
    const impact = readImpact(title, "");
    expect([impact.level, impact.cues.map(({ theme }) => theme)]).toEqual([level, themes]);
  });
});

describe("the same story", () => {
  const title = "Le Bitcoin grimpe à 100 000 dollars après la décision très attendue de la Fed";
  const first = { title, sourceName: "A", publishedAtMs: 0 };
  const other = (changes) =>
    isSameStory(first, { ...first, sourceName: "B", ...changes }, FOLLOWED);

  it("survives case, accents, punctuation and one more word", () => {
    const retold =
      "URGENT : bitcoin grimpe a 100 000 dollars apres la decision tres attendue de la FED";
    expect(other({ title: retold })).toBe(true);
  });

  it.each([
    ["100 000", "110 000"],
    ["grimpe", "chute"],
    ["Bitcoin", "Solana"],
  ])("is another when %s becomes %s", (from, to) => {
    expect(other({ title: title.replace(from, to) })).toBe(false);
  });

  it("is another when an outlet uses its title again the next day", () => {
    expect(other({ publishedAtMs: 24 * HOUR_MS })).toBe(true);
    expect(other({ publishedAtMs: 24 * HOUR_MS, sourceName: "A" })).toBe(false);
  });
});

it("tells apart two stories that differ by a followed ticker alone", () => {
  const about = (ticker) => ({
    title: `Le jeton ${ticker} fait son entrée sur une grande plateforme américaine dès lundi`,
    sourceName: "A",
    publishedAtMs: 0,
  });
  expect(isSameStory(about("WIF"), about("HYPE"), new Set())).toBe(true);
  expect(isSameStory(about("WIF"), about("HYPE"), FOLLOWED)).toBe(false);
});

describe("an assessed item", () => {
  const draft = { identity: "a", origin: "feed", sourceName: "A", title: "T", publishedAtMs: 5 };

  it.each(["javascript:alert(1)", "data:text/html,x", "//example.fr", "https://a:b@example.fr"])(
    "does not link to %s",
    (link) => expect(assessNews({ ...draft, link }, 9, FOLLOWED).link).toBeNull(),
  );

  it("reads no-break spaces as spaces", () => {
    const title = "Bitcoin Cash gagne 9 %".replaceAll(" ", "\u00a0");
    const item = assessNews({ ...draft, title }, 9, FOLLOWED);
    expect(item).toMatchObject({ title, assets: ["BCH"], impact: { level: "medium" } });
  });

  it("is never dated in the future", () => {
    expect(assessNews({ ...draft, publishedAtMs: 99 }, 9, FOLLOWED).publishedAtMs).toBe(9);
  });

  it("has a short, well-formed title on one line, whatever it was given", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary", maxLength: 400, size: "max" }), (title) => {
        expect(assessNews({ ...draft, title }, 9, FOLLOWED).title).toMatch(
          /^[^\p{Cc}\p{Surrogate}]{0,240}$/u,
        );
      }),
    );
  });
});
