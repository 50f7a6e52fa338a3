import { type Colord, colord, extend } from "colord";
import a11y from "colord/plugins/a11y";

extend([a11y]);

export type Accent = { accent: string; hover: string; onAccent: string };

/** `raised` is each theme's background with the least contrast, from `tokens.css`. */
const THEMES = {
  dark: { raised: "#151d2e", onAccent: "#070b14", lightnessStep: 1 },
  light: { raised: "#eef1f6", onAccent: "#ffffff", lightnessStep: -1 },
};

/** WCAG AA asks 4.5 for text. The margin covers the tint of the accent that a badge lies on. */
const MIN_CONTRAST = 5.5;
const HOVER_STEPS = 8;

/** The colour itself where it can be read, else the nearest lighter or darker one that can. */
export function accentFor(colour: string, theme: keyof typeof THEMES): Accent {
  const { raised, onAccent, lightnessStep } = THEMES[theme];
  const { h, s, l } = colord(colour).toHsl();
  const shade = (steps: number): Colord =>
    colord(steps === 0 ? colour : colord({ h, s, l: l + steps * lightnessStep }).toHex());
  let steps = 0;
  while (shade(steps).contrast(raised) < MIN_CONTRAST) steps += 1;
  return { accent: shade(steps).toHex(), hover: shade(steps + HOVER_STEPS).toHex(), onAccent };
}

/** The selectors are those of the `light` variant in `tokens.css`, which this sheet follows. */
export function brandStylesheet(colour: string): string {
  const [dark, light] = [accentFor(colour, "dark"), accentFor(colour, "light")].map(declare);
  return `:root ${dark}
:root:has([data-theme="light"]) ${light}
@media (prefers-color-scheme: light) { :root:has([data-theme="system"]) ${light} }
@media print { :root:has([data-theme]) ${light} }
`;
}

function declare({ accent, hover, onAccent }: Accent): string {
  return `{ --color-accent: ${accent}; --color-accent-hover: ${hover}; --color-on-accent: ${onAccent} }`;
}
