/** Crawlers, link previews, monitors and download tools, by the names they give. Cubot makes phones. */
const ROBOT =
  /(?<!cu)bot|crawl|spider|slurp|scan|preview|monitor|lighthouse|https?:|externalhit|^(whatsapp|curl|wget|python|scrapy|java|go-http|okhttp|libwww)/i;

export function isRobot(userAgent: string): boolean {
  return userAgent.trim() === "" || ROBOT.test(userAgent);
}
