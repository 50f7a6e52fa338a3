const IPV6_GROUPS = 8;

/** The address to throttle. An IPv6 subscriber holds a whole /64, so that counts as one. */
export function clientAddress(request: Request): string {
  const address = request.headers.get("CF-Connecting-IP") ?? "";
  if (!address.includes(":") || address.includes(".")) return address;

  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array(Math.max(IPV6_GROUPS - head.length - tail.length, 0)).fill("0");
  const network = [...head, ...zeros, ...tail].slice(0, IPV6_GROUPS / 2);
  return network.map((group) => Number.parseInt(group, 16).toString(16)).join(":");
}
