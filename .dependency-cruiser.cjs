// Imports run one way: workers → routes → http → services → platform, db → domain.

const LAYERS = {
  workers: "^workers/",
  routes: "^app/(routes/|routes\\.ts$|root\\.|entry\\.)",
  http: "^app/http/",
  services: "^app/services/",
  platform: "^app/platform/",
  db: "^db/",
  domain: "^app/domain/",
  ui: "^app/ui/",
  content: "^app/content/",
  copy: "^app/copy/",
  cli: "^cli/",
};

/** What each layer may import besides itself. */
const MAY_IMPORT = {
  workers: ["routes", "http", "services", "platform", "db", "copy", "domain"],
  routes: ["http", "services", "ui", "content", "copy", "domain"],
  http: ["services", "platform", "db", "copy", "domain"],
  services: ["platform", "db", "content", "copy", "domain"],
  platform: ["db", "copy", "domain"],
  db: ["copy", "domain"],
  ui: ["content", "copy", "domain"],
  content: ["ui", "copy", "domain"],
  copy: ["domain"],
  domain: [],
  cli: ["services", "platform", "db", "copy", "domain"],
};

/** Libraries without I/O, clock or randomness: the only ones that `domain` may use. */
const PURE_LIBRARIES = [
  "decimal\\.js",
  "fflate",
  "ipaddr\\.js",
  "marked",
  "papaparse",
  "saxen",
  "zod",
];

const OUR_CODE = "^(app|bench|cli|db|tests|workers)/";

const layerRules = Object.entries(MAY_IMPORT).map(([layer, allowed]) => ({
  name: `${layer}-imports`,
  comment: `${layer} may import: ${[layer, ...allowed].join(", ")}.`,
  from: { path: LAYERS[layer] },
  to: { path: OUR_CODE, pathNot: [layer, ...allowed].map((name) => LAYERS[name]) },
}));

const otherRules = [
  {
    name: "no-database-in-pages",
    from: { path: [LAYERS.routes, LAYERS.ui, LAYERS.content, LAYERS.copy] },
    to: { path: "node_modules/(drizzle-orm|@libsql|libsql)/" },
  },
  {
    name: "domain-is-pure",
    from: { path: LAYERS.domain },
    to: { pathNot: [OUR_CODE, `node_modules/(@types/)?(${PURE_LIBRARIES.join("|")})/`] },
  },
  {
    name: "launcher-runs-before-install",
    from: { path: "^cli/(vigie\\.js|launch/)" },
    to: { pathNot: "^cli/launch/.*\\.js$", dependencyTypesNot: ["core"] },
  },
  {
    name: "every-file-has-a-layer",
    from: { path: "^app/", pathNot: Object.values(LAYERS) },
    to: { path: OUR_CODE },
  },
  { name: "no-cycles", from: {}, to: { circular: true } },
  {
    name: "no-unresolved",
    from: {},
    to: { couldNotResolve: true, pathNot: "^(virtual|cloudflare):" },
  },
];

module.exports = {
  forbidden: [...layerRules, ...otherRules].map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    // Type imports count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
