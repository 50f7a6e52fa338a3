import type { Fake } from "./server";

export type CloudflareFake = Fake & {
  queues: string[];
  /** `METHOD /path` of each request, under the account. */
  calls: string[];
  /** The metadata of the last upload: bindings, migrations and flags. */
  upload: { bindings: { type: string; name: string; text?: string }[] } | undefined;
  bodies: Record<string, string>;
};

export const CLOUDFLARE_TOKEN = "cloudflare-token";

/** As much of Cloudflare's API as `wrangler queues` and a first `wrangler deploy` call. */
export function cloudflareFake(): CloudflareFake {
  const fake: CloudflareFake = {
    host: "api.cloudflare.com",
    queues: [],
    calls: [],
    upload: undefined,
    bodies: {},
    async handle(request) {
      if (request.headers.get("authorization") !== `Bearer ${CLOUDFLARE_TOKEN}`) {
        return failure(403, 10_000, "Authentication error");
      }
      const url = new URL(request.url);
      const call = `${request.method} ${url.pathname.replace(/^.*\/accounts\/\w+/, "")}`;
      fake.calls.push(call);
      if (call === "PUT /workers/scripts/vigie") {
        fake.upload = JSON.parse(String((await request.formData()).get("metadata")));
        return success({ id: "vigie", deployment_id: "0".repeat(32), startup_time_ms: 1 });
      }
      fake.bodies[call] = await request.text();
      return answer(call, url.searchParams.getAll("name"));
    },
  };

  function answer(call: string, names: string[]): Response {
    if (call === "POST /queues") fake.queues.push(JSON.parse(fake.bodies[call]).queue_name);
    if (call === "GET /queues") {
      const wanted = fake.queues.filter((name) => names.length === 0 || names.includes(name));
      return success(wanted.map(describeQueue));
    }
    if (call === "GET /workers/services/vigie") return failure(404, 10_090, "No such service");
    if (call === "GET /workers/subdomain") return success({ subdomain: "example" });
    if (call.endsWith("/assets-upload-session")) return success({ jwt: "done", buckets: [] });
    if (call.endsWith("/deployments")) return success({ deployments: [] });
    if (call.endsWith("/zones")) return success([{ id: "zone" }]);
    return success(call.startsWith("GET") ? [] : {});
  }

  return fake;
}

function describeQueue(name: string): object {
  const counts = { producers_total_count: 0, consumers_total_count: 0 };
  return { queue_id: name, queue_name: name, producers: [], consumers: [], ...counts };
}

function success(result: unknown): Response {
  return Response.json({ success: true, errors: [], messages: [], result });
}

function failure(status: number, code: number, message: string): Response {
  return Response.json({ success: false, errors: [{ code, message }], result: null }, { status });
}
