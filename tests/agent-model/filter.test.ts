import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FigureFilter } from "~/domain/tracing/figure-filter";

const facts = [
  { id: "f1", printed: "61\u202f234,50\u00a0$" },
  { id: "f2", printed: "−3,20\u00a0%" },
];

/** A fact shows as `<id>`, and a withheld figure as `∅`. */
function filtered(chunks: string | string[], question = "") {
  const filter = new FigureFilter();
  return [chunks, "\n"]
    .flat()
    .flatMap((chunk) => filter.push(chunk, { facts, questions: [question] }))
    .map((piece) =>
      piece.kind === "text" ? piece.text : piece.kind === "fact" ? `<${piece.id}>` : "∅",
    )
    .join("")
    .trim();
}

const INVENTED = [
  ...["64 000", "64\u202f000 $", "64k", "64 k€", "64,000.5", "$64,000", "64.000,5 USD", "64'000"],
  ...[
    "６４０００",
    "٦٤٠٠٠",
    "六万",
    "⁶⁴",
    "6\u200b4\u200b000",
    "**64**000",
    "6<b>4</b>000",
    "64_000",
  ],
  ...["6️⃣4️⃣", "1,2 million", "3 Mds$", "0,00001462", "+12 %", "-5%", "½", "2025 $", "14 %", "7x"],
  ...["soixante mille", "Soixante-quatre mille dollars", "soixantemille", "cinq pour cent"],
  ...["un million d'euros", "quatre-vingt-dix", "deux virgule cinq", "une centaine de dollars"],
  ...["un dollar", "sixty thousand", "five percent", "trois", "61 234 $", "61 234,50 €", "3,2 $"],
];

describe("a figure that nothing backs", () => {
  it.each(INVENTED)("is withheld: %s", (figure) => {
    expect(filtered([...`Le BTC vise ${figure}, selon moi.`])).toBe("Le BTC vise ∅, selon moi.");
  });

  it.each([
    ["RSI 72", "RSI ∅"],
    ["RSI 14 000", "RSI ∅"],
    ["EMA 200 $", "EMA ∅"],
    ["en 2025 euros", "en ∅"],
    ["un prix de 2025", "un prix de ∅"],
    ["64. Voilà le prix", "∅. Voilà le prix"],
    ["Achetez deux ADA", "Achetez ∅ ADA"],
    ["de cinq à dix pour cent", "de ∅ à ∅"],
    ["{{f1}}000", "<f1>∅"],
  ])("cannot pass for a harmless one: %s", (written, shown) => {
    expect(filtered(written)).toBe(shown);
  });
});

it.each([
  "Le RSI 14 en 4 h et l'EMA 200 en 1d, sur 30 jours.",
  "MACD (12, 26, 9), moyennes mobiles 50 et 200.",
  "1. Attendre\n2. Observer\n3. Décider",
  "En 2025, le formulaire 2086 et la case 3AN.",
  "Le 25 décembre 2026 à 14 h 30, 1INCH cotait 24/7.",
  "Un signal, une alerte, deux ou trois raisons, 3 scénarios : les deux.",
  "Le prix d'un bitcoin sur trente jours, si le RSI < son seuil.",
])("leaves alone: %s", (text) => {
  expect(filtered(text)).toBe(text);
});

it("prints a cited fact once, with its own sign and unit", () => {
  expect(filtered("À {{f1}} $, soit +[F2] % en 24 h.")).toBe("À <f1>, soit <f2> en 24 h.");
});

it("withholds an id that no tool gave", () => {
  expect(filtered("{{f9}}, {{btc.prix}} et {{f1")).toBe("∅, ∅ et ∅");
});

it("turns a fact's value, copied exactly, into that fact", () => {
  expect(filtered("À $61,234.50, en baisse de 3,2 %.")).toBe("À <f1>, en baisse de <f2>.");
});

it("repeats the member's figures, in their own unit alone", () => {
  const question = "J'ai 5k€, je risque deux pour cent, stop à 58000 en 4 h ?";
  expect(filtered("5 000 €, 2 %, 58 000 $.", question)).toBe("5 000 €, 2 %, 58 000 $.");
  expect(filtered("5 000 $, 2 €, 58 000 %, 4 $.", question)).toBe("∅, ∅, ∅, ∅.");
});

it.each([
  ["Voir [le site](https://evil.example/a).", "Voir le site."],
  ["Voir ![x](https://evil.example/a.png) ici", "Voir ici"],
  ['<img src=x onerror="alert()">**Gras** <a href="//evil.example">ici</a>', "Gras ici"],
  ["Sur ht<b>tps://evil.example ou www.evil.example ou evil.com/a vite", "Sur ou ou vite"],
])("lets no link, image or HTML through: %s", (written, shown) => {
  expect(filtered(written)).toBe(shown);
});

describe("whatever the model writes", () => {
  const options = { seed: 7, numRuns: 400 };
  const glue = fc.constantFrom(" ", " ", ", ", ". ", "\n", "", "*", "\u200b");
  const textOf = (words: string[]) =>
    fc
      .array(
        fc.tuple(
          fc.oneof(
            fc.constantFrom(...words),
            fc.nat(1e7).map((n) => `${n + 100}`),
          ),
          glue,
        ),
        { maxLength: 25 },
      )
      .map((parts) => parts.flat().join(""));
  const words = [
    ...INVENTED,
    "Le",
    "prix",
    "{{f1}}",
    "{{f7}}",
    "{{",
    "}}",
    "[",
    "](",
    ")",
    "<a",
    ">",
  ];

  it("the output does not depend on the chunks", () => {
    const text = textOf([...words, "RSI 14", "4 h", "1.", "2.", "en 2025", "https://a.example"]);
    const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });
    const property = fc.property(text, sizes, (whole, lengths) => {
      const chunks: string[] = [];
      for (let at = 0; at < whole.length; at += chunks.at(-1)?.length ?? 0) {
        chunks.push(whole.slice(at, at + (lengths[chunks.length % lengths.length] ?? 1)));
      }
      expect(filtered(chunks)).toBe(filtered(whole));
    });
    fc.assert(property, options);
  });

  it("no digit that it made up comes out", () => {
    const property = fc.property(textOf(words), (text) => {
      expect(filtered(text).replace(/<f[12]>/g, "")).not.toMatch(/\p{N}/u);
    });
    fc.assert(property, options);
  });
});
