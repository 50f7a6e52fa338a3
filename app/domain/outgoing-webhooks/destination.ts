import ipaddr from "ipaddr.js";
import { isPublicHttps } from "../intel/links";

export type AddressProblem = "not-https" | "credentials" | "ip-address" | "port" | "local-name";

/**
 * What can be told from the address alone. The URL parser, which `fetch` also uses, has already
 * turned every spelling of an IP address (decimal, octal, hexadecimal, short, encoded) into one.
 */
export function findAddressProblem(text: string): AddressProblem | null {
  const url = URL.parse(text);
  if (url?.protocol !== "https:") return "not-https";
  if (url.username || url.password) return "credentials";
  if (url.hostname.startsWith("[") || ipaddr.isValid(url.hostname)) return "ip-address";
  if (url.port) return "port";
  return isPublicHttps(text) ? null : "local-name";
}

/** The only IPv6 block that IANA has given out for the public internet. */
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");

/** False for every special-purpose range, and for the IPv6 ones that wrap an IPv4 address. */
export function isPublicIp(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  const isAllocated = address.kind() === "ipv4" || address.match(GLOBAL_UNICAST);
  return isAllocated && address.range() === "unicast";
}
