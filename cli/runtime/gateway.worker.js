// Runs in workerd, as it is: every `fetch` of the site passes here when OUTBOUND_URL is set.

/** @typedef {{ OUTBOUND_URL: string, DATABASE_HOST: string }} GatewayEnv */

/**
 * @param {Request} request
 * @param {GatewayEnv} env
 * @returns {Request}
 */
export function reroute(request, env) {
  const { host, pathname, search } = new URL(request.url);
  if (host === env.DATABASE_HOST) return request;
  return new Request(`${env.OUTBOUND_URL}/${host}${pathname}${search}`, request);
}

export default {
  /**
   * @param {Request} request
   * @param {GatewayEnv} env
   * @returns {Promise<Response>}
   */
  fetch(request, env) {
    // The site follows a redirect itself, so that the next request passes here too.
    return fetch(reroute(request, env), { redirect: "manual" });
  },
};
