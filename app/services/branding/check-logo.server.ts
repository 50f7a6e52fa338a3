import { imageDimensionsFromData } from "image-dimensions";
import { BRANDING } from "~/copy/branding";
import { LOGO_FORMATS, LOGO_LIMITS, type LogoFormat } from "~/domain/branding";
import { Refusal } from "../refusal";

/** Judged by its header: a file's name and declared type prove nothing. */
export function checkLogo(bytes: Uint8Array): LogoFormat {
  const image = imageDimensionsFromData(bytes);
  const format = LOGO_FORMATS.find((each) => each === image?.type);
  if (!image?.width || !image.height || !format) throw Refusal.ofField("logo", BRANDING.notAnImage);
  if (bytes.length > LOGO_LIMITS.bytes)
    throw Refusal.ofField("logo", BRANDING.tooHeavy(bytes.length));
  if (Math.max(image.width, image.height) > LOGO_LIMITS.sidePixels) {
    throw Refusal.ofField("logo", BRANDING.badSize(image.width, image.height));
  }
  return format;
}
