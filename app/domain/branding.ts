/** Never SVG, which can hold a script. */
export const LOGO_FORMATS = ["png", "jpeg", "webp"] as const;
export type LogoFormat = (typeof LOGO_FORMATS)[number];

export const LOGO_LIMITS = { bytes: 200 * 1024, sidePixels: 2000 };
export const BRAND_NAME_LENGTH = 40;

/** A member's own look, on their dashboard and their printed reports. */
export interface Branding {
  name: string;
  /** As `#1a2b3c`. */
  colour: string;
  logoFormat: LogoFormat | null;
  /** Changes at each save. It is in the addresses of the stylesheet and the logo, which browsers keep. */
  version: string;
}
