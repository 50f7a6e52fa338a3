import { LOGO_LIMITS } from "~/domain/branding";
import { formatBytes, formatNumber } from "./format";

const MAX_SIZE = formatBytes(LOGO_LIMITS.bytes);
const MAX_SIDE = `${formatNumber(LOGO_LIMITS.sidePixels)} pixels de côté`;

export const BRANDING = {
  saved: "Marque enregistrée",
  removed: "Marque retirée",
  badColour: "Une couleur s'écrit comme #1a73e8.",
  logoRules: `PNG, JPEG ou WebP, ${MAX_SIZE} et ${MAX_SIDE} au plus. Un logo carré rend le mieux.`,
  notAnImage:
    "Ce fichier n'est pas une image PNG, JPEG ou WebP. Exportez un SVG en PNG avant de l'envoyer.",
  tooHeavy: (bytes: number): string =>
    `Ce logo pèse ${formatBytes(bytes)}, pour ${MAX_SIZE} au plus.`,
  badSize: (width: number, height: number): string =>
    `Ce logo mesure ${width} × ${height} pixels, pour ${MAX_SIDE} au plus.`,
};
