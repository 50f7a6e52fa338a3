// Redraws the social card from the landing page, and the icons from favicon.svg, into public/.
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";

const PUBLIC = new URL("../public/", import.meta.url);
const ICON_SIZES = { "apple-touch-icon.png": 180, "icon-192.png": 192, "icon-512.png": 512 };
const FAVICON_SIZE = 32;

// Keeps the logo, the title and the market. No demonstration figure may travel without its label.
const CARD_STYLE = `
  header > :first-child, header nav, header nav ~ *, h1 ~ * { display: none !important }
  .site-glow::before, .site-radar::after { display: none !important }
  header { padding-top: 20px }
  header a { zoom: 1.4 }
  div:has(> h1) { padding: 12px 0 36px !important }
  h1 { font-size: 72px !important }
  h1 span { display: inline !important }
  figure { box-shadow: none !important; mask: linear-gradient(black 370px, transparent 416px) }`;

/**
 * An ICO file that holds one PNG.
 * @param {Buffer} png
 * @returns {Buffer}
 */
function toIco(png) {
  const header = Buffer.alloc(22);
  header.set([0, 0, 1, 0, 1, 0, FAVICON_SIZE, FAVICON_SIZE, 0, 0, 1, 0, 32, 0]);
  header.writeUInt32LE(png.length, 14);
  header.writeUInt32LE(header.length, 18);
  return Buffer.concat([header, png]);
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {number} size
 * @param {string} background Phones round the corners themselves, and want them filled.
 * @returns {Promise<Buffer>}
 */
async function drawIcon(page, size, background) {
  const svg = readFileSync(new URL("favicon.svg", PUBLIC), "utf8");
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin: 0; display: grid; background: ${background}">${svg}`);
  return page.screenshot({ omitBackground: true });
}

const siteUrl = process.argv[2];
if (!siteUrl) throw new Error("Usage: node scripts/draw-images.js <address of a running Vigie>");

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? "/usr/bin/chromium",
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-lcd-text",
    "--font-render-hinting=none",
  ],
});
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, bypassCSP: true });
  await page.goto(siteUrl, { waitUntil: "networkidle" });
  writeFileSync(new URL("social-card.png", PUBLIC), await page.screenshot({ style: CARD_STYLE }));

  const blank = await browser.newPage();
  for (const [name, size] of Object.entries(ICON_SIZES)) {
    writeFileSync(new URL(name, PUBLIC), await drawIcon(blank, size, "#070b14"));
  }
  writeFileSync(new URL("favicon.ico", PUBLIC), toIco(await drawIcon(blank, FAVICON_SIZE, "none")));
} finally {
  await browser.close();
}
