import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatNumber } from "~/copy/format";
import { isEmailAddress } from "~/domain/accounts/email-address";
import { parseIban } from "~/domain/affiliate/iban";
import { CODE_LENGTH, codeFromBytes, parseCode } from "~/domain/affiliate-code";
import { parseClockTime } from "~/domain/alerts/quiet-hours";
import { parseNumber } from "~/domain/history/numbers";
import { parseTime } from "~/domain/history/times";
import { splitFigure, toDecimal } from "~/domain/imports/cells/figures";
import { parseFeedDate } from "~/domain/intel/feed-dates";
import { webLink } from "~/domain/intel/links";
import { parseIsoTime, toIsoTime } from "~/domain/iso-time";
import { parseTypedQuantity } from "~/domain/ledger/typed-quantity";
import { parseExchangePair } from "~/domain/markets/exchange-pairs";
import { parseSymbol } from "~/domain/markets/symbol";
import { findFigures } from "~/domain/tracing/figures";
import { parseTypedNumber } from "~/domain/typed-number";
import { check, damaged, instants } from "./arbitraries";

const two = (number: number) => String(number).padStart(2, "0");
const grouped = (digits: string, by: string) => digits.replace(/\B(?=(\d{3})+$)/g, by);

describe("numbers", () => {
  const decimals = fc.tuple(
    fc.stringMatching(/^[1-9]\d{0,17}$/),
    fc.stringMatching(/^\d{0,17}[1-9]$/),
  );
  const spaces = fc.constantFrom("", " ", "\u00a0", "\u202f");
  const nearNumbers = damaged("1 234,56", "-1,234.5", "0.001", "(12,5 €)", "1e-7");

  it("that a page shows can be typed back", () => {
    check(
      fc.property(fc.integer({ min: -1e12, max: 1e12 }), (cents) => {
        expect(parseTypedNumber(formatNumber(cents / 100, { decimals: 2 }))).toBe(cents / 100);
      }),
    );
  });

  it("keep every digit of a typed quantity", () => {
    check(
      fc.property(decimals, spaces, fc.constantFrom(",", "."), ([whole, part], space, mark) => {
        expect(parseTypedQuantity(grouped(whole, space) + mark + part)).toBe(`${whole}.${part}`);
      }),
    );
  });

  it("keep every digit of a file's cell, however it is dressed", () => {
    const notation = fc.constantFrom([".", ","], [".", ""], [".", "'"], [",", "."], [",", " "]);
    const dress = fc.constantFrom("#", "-#", "€#", "-$#", "# BTC", "(# EUR)", "#-");
    check(
      fc.property(decimals, notation, dress, ([whole, part], [mark, by], shape) => {
        const digits = grouped(whole, by) + mark + part;
        const figure = splitFigure(shape.replace("#", digits));
        expect(figure.isNegative).toBe(/[-(]/.test(shape));
        expect(toDecimal(figure.digits, mark)).toBe(`${whole}.${part}`);
        expect(parseNumber(digits, mark)).toBe(Number(`${whole}.${part}`));
      }),
    );
  });

  it("are finite or refused, whatever the text", () => {
    check(
      fc.property(nearNumbers, fc.constantFrom(".", ","), (text, mark) => {
        expect(Number.isFinite(parseTypedNumber(text) ?? 0)).toBe(true);
        expect(Math.abs(parseNumber(text, mark))).not.toBe(Number.POSITIVE_INFINITY);
        const quantity = parseTypedQuantity(text);
        for (const read of [
          quantity.problem ? "1" : quantity,
          toDecimal(splitFigure(text)?.digits ?? "", mark),
        ]) {
          expect(read ?? "1").toMatch(/^\d{1,18}(\.\d{0,17}[1-9])?$/);
        }
      }),
      1000,
    );
  });

  it("are found in a model's sentence, with their scale and unit", () => {
    const scales = fc.constantFrom(["", 1], [" k", 1e3], [" millions", 1e6]);
    const units = fc.constantFrom([" €", "euro"], [" dollars", "dollar"], [" %", "percent"]);
    check(
      fc.property(fc.nat(1e7), scales, units, (whole, [scale, factor], [sign, unit]) => {
        expect(
          findFigures(`Il vaut ${grouped(`${whole}`, " ")},5${scale}${sign} ce soir.`),
        ).toMatchObject([{ readings: [(whole + 0.5) * factor], unit }]);
      }),
    );
  });
});

describe("times", () => {
  const MONTHS = "janv févr mars avr mai juin juil août sept oct nov déc".split(" ");
  const offsets = fc.integer({ min: -48, max: 56 }).map((quarters) => quarters * 15);
  const zone = (minutes: number, colon: string) =>
    `${minutes < 0 ? "-" : "+"}${two(Math.trunc(Math.abs(minutes) / 60))}${colon}${two(Math.abs(minutes) % 60)}`;

  it("are read back from ISO 8601 and RFC 822, at any offset", () => {
    check(
      fc.property(instants, offsets, (timeMs, minutes) => {
        const shown = new Date(timeMs + minutes * 60_000);
        const iso = shown.toISOString().slice(0, 19) + zone(minutes, ":");
        const rfc = shown.toUTCString().replace("GMT", zone(minutes, ""));
        const readings = [
          parseIsoTime(toIsoTime(timeMs)),
          parseIsoTime(iso),
          parseTime(iso, null),
          parseFeedDate(iso),
          parseFeedDate(rfc),
        ];
        expect(readings).toEqual(readings.map(() => timeMs));
      }),
    );
  });

  it("are read back as a spreadsheet writes them", () => {
    const styles = [
      ["fr-FR", "short", "day-first"],
      ["fr-FR", "long", null],
      ["de-DE", "medium", "day-first"],
      ["en-US", "short", "month-first"],
      ["en-US", "medium", null],
    ].map(([locale, dateStyle, order]) => ({
      order,
      clock: new Intl.DateTimeFormat(locale, { dateStyle, timeStyle: "medium", timeZone: "UTC" }),
    }));
    check(
      fc.property(instants, fc.constantFrom(...styles), (timeMs, { clock, order }) => {
        expect(parseTime(clock.format(timeMs), order)).toBe(timeMs);
        for (const zeros of ["", "000", "000000"]) {
          expect(parseTime(`${timeMs / 1000}${zeros}`, null)).toBe(timeMs);
        }
      }),
    );
  });

  it("are refused on a day that the calendar lacks", () => {
    const years = fc.integer({ min: 1991, max: 2060 });
    check(
      fc.property(years, fc.nat(13), fc.integer({ min: 27, max: 32 }), (year, month, day) => {
        const timeMs = Date.UTC(year, month - 1, day);
        const expected = new Date(timeMs).getUTCMonth() === month - 1 ? timeMs : null;
        const text = `${year}-${two(month)}-${two(day)}`;
        const named = `${day} ${MONTHS[month - 1]} ${year}`;
        const readings = [
          parseIsoTime(text),
          ...[text, named].flatMap((one) => [parseTime(one, null) || null, parseFeedDate(one)]),
        ];
        expect(readings).toEqual(readings.map(() => expected));
      }),
    );
  });

  it("are a date or refused, whatever the text", () => {
    const samples = ["2024-01-31T10:00:00+01:00", "31/01/2024 10h30", "Wed, 31 Jan 2024 10:00 CET"];
    check(
      fc.property(damaged(...samples, "1706695200"), (text) => {
        for (const timeMs of [
          parseIsoTime(text),
          parseFeedDate(text),
          parseTime(text, "day-first") || null,
        ]) {
          expect(() => toIsoTime(timeMs ?? 0)).not.toThrow();
        }
      }),
      1000,
    );
  });

  it("of day are read in each French spelling, and only on the clock", () => {
    check(
      fc.property(
        fc.nat(30),
        fc.nat(70),
        fc.constantFrom(":", "h", " h "),
        (hours, minutes, mark) => {
          const expected = hours < 24 && minutes < 60 ? `${two(hours)}:${two(minutes)}` : null;
          expect(parseClockTime(`${hours}${mark}${two(minutes)}`)).toBe(expected);
        },
      ),
    );
  });
});

describe("identifiers", () => {
  it("an IBAN passes with its check digits, and fails with any one digit changed", () => {
    check(
      fc.property(fc.stringMatching(/^\d{23}$/), fc.nat(22), fc.nat(8), (account, at, shift) => {
        // F is 15 and R is 27.
        const prefix = `FR${two(98 - Number(BigInt(`${account}152700`) % 97n))}`;
        const typed = (prefix + account).toLowerCase().replace(/.{4}/g, "$& ");
        expect(parseIban(typed)).toBe(prefix + account);
        const mistyped = [...account].with(at, `${(Number(account[at]) + 1 + shift) % 10}`);
        expect(parseIban(prefix + mistyped.join(""))).toBeNull();
      }),
    );
  });

  it("an affiliate code is read back in any case", () => {
    check(
      fc.property(fc.uint8Array({ minLength: CODE_LENGTH, maxLength: CODE_LENGTH }), (bytes) => {
        expect(parseCode(` ${codeFromBytes(bytes).toLowerCase()} `)).toBe(codeFromBytes(bytes));
      }),
    );
  });

  it("a pair is refused, or is a symbol that reads the same again", () => {
    check(
      fc.property(damaged("BTC-USDT", "XBTUSD", "ethfdusd"), (text) => {
        const exchanges = ["kraken", "binance"].map((name) => parseExchangePair(name, text));
        for (const market of [parseSymbol(text), ...exchanges].filter(Boolean)) {
          expect(parseSymbol(`${market.base}-${market.quote}`)).toEqual(market);
        }
      }),
    );
  });

  it("an email address that passes names one recipient, on one line", () => {
    check(
      fc.property(damaged("lea@example.fr").filter(isEmailAddress), (text) => {
        expect(text).toMatch(/^[^@\s,;<>\0]+@[^@\s,;<>\0]+$/);
      }),
    );
  });

  it("a link is refused, or is a web address that reads the same again", () => {
    check(
      fc.property(damaged("https://example.fr/a?utm_source=b&c=d#e", "javascript:a"), (text) => {
        const link = webLink(text) ?? "https://example.fr/";
        expect(link).toMatch(/^https?:\/\/[^@/]+\//);
        expect(webLink(link)).toBe(link);
      }),
    );
  });
});
