import { index, layout, type RouteConfig, route } from "@remix-run/route-config";

const publicSite = layout("routes/public/layout.tsx", [
  index("routes/public/home/route.tsx"),
  route("features", "routes/public/features/route.tsx"),
  route("pricing", "routes/public/pricing.tsx"),
  route("performance", "routes/public/performance/route.tsx"),
  route("about", "routes/public/about.tsx"),
  route("faq", "routes/public/faq.tsx"),
  route("contact", "routes/public/contact.tsx"),
  route("legal", "routes/public/legal.tsx"),
]);

const accounts = [
  route("onboarding", "routes/onboarding/route.tsx"),
  route("auth", "routes/auth/route.tsx"),
  route("auth/confirm", "routes/auth/confirm.tsx"),
  route("auth/two-factor", "routes/auth/two-factor.tsx"),
  route("auth/new-email", "routes/auth/new-email.tsx"),
  route("auth/resend", "routes/auth/resend.tsx"),
  route("forgot-password", "routes/auth/forgot-password.tsx"),
  route("reset-password", "routes/auth/reset-password.tsx"),
  route("reset-password/done", "routes/auth/password-updated.tsx"),
  route("sign-out", "routes/auth/sign-out.ts"),
];

const dashboard = route("dashboard", "routes/dashboard/layout.tsx", [
  layout("routes/errors/in-shell.tsx", { id: "dashboard-pages" }, [
    index("routes/dashboard/home.tsx"),
    route("markets", "routes/dashboard/markets/index.ts"),
    route("markets/:symbol", "routes/dashboard/markets/market/route.tsx"),
    route("patterns", "routes/dashboard/patterns/recent/route.tsx"),
    route("patterns/catalogue", "routes/dashboard/patterns/catalogue/route.tsx"),
    route(
      "patterns/:symbol/:timeframe/:timeMs/:pattern",
      "routes/dashboard/patterns/occurrence/route.tsx",
    ),
    route("signals", "routes/dashboard/signals/route.tsx"),
    route(
      "signals/:symbol/:timeframe/:strategy/:openTimeMs",
      "routes/dashboard/signals/signal/route.tsx",
    ),
    route("intel-tracker", "routes/dashboard/intel-tracker/route.tsx"),
    route("alerts", "routes/dashboard/alerts/list/route.tsx"),
    route("alerts/new", "routes/dashboard/alerts/new/route.tsx"),
    route("alerts/channels", "routes/dashboard/alerts/channels/route.tsx"),
    route("alerts/log", "routes/dashboard/alerts/log/route.tsx"),
    route("portfolio-data/import", "routes/dashboard/imports/start/route.tsx"),
    route("portfolio-data/import/:draftId", "routes/dashboard/imports/draft/route.tsx"),
    route("affiliate", "routes/dashboard/affiliate.tsx"),
    route("notifications", "routes/dashboard/notifications.tsx"),
    route("profile", "routes/dashboard/profile/route.tsx"),
    route("profile/two-factor", "routes/dashboard/profile/two-factor/route.tsx"),
    route("settings/data", "routes/dashboard/settings/data.tsx"),
    route("settings", "routes/dashboard/settings/preferences.tsx"),
    route("settings/api", "routes/dashboard/settings/api.tsx"),
    route("*", "routes/dashboard/not-found.tsx"),
  ]),
]);

const admin = route("admin", "routes/admin/layout.tsx", [
  layout("routes/errors/in-shell.tsx", { id: "admin-pages" }, [
    index("routes/admin/index.ts"),
    route("dashboard", "routes/admin/dashboard.tsx"),
    route("users", "routes/admin/users/route.tsx"),
    route("notifications", "routes/admin/notifications.tsx"),
    route("intelligence-webhooks", "routes/admin/intelligence/route.tsx"),
    route("users/:userId", "routes/admin/users/user/route.tsx"),
    route("security", "routes/admin/security/audit.tsx"),
    route("security/sign-ins", "routes/admin/security/sign-ins.tsx"),
    route("security/staff", "routes/admin/security/staff.tsx"),
    route("settings", "routes/admin/settings/route.tsx"),
    route("*", "routes/admin/not-found.tsx"),
  ]),
]);

const api = [
  route("api/v1/openapi.json", "routes/api/openapi.ts"),
  route("api/v1/backtests", "routes/api/backtests/list.ts"),
  route("api/v1/backtests/:id", "routes/api/backtests/one.ts"),
  route("api/v1/backtests/:id/cancel", "routes/api/backtests/cancel.ts"),
  route("api/v1/markets", "routes/api/markets/list.ts"),
  route("api/v1/markets/:symbol/candles", "routes/api/markets/candles.ts"),
  route("api/v1/markets/:symbol/indicators/:indicator", "routes/api/markets/indicator.ts"),
  route("api/v1/markets/:symbol/patterns", "routes/api/patterns/list.ts"),
  route("api/v1/markets/:symbol/signals", "routes/api/signals/list.ts"),
  route("api/v1/portfolios/:id/imports", "routes/api/imports/create.ts"),
  route("api/*", "routes/api/unknown.ts"),
];

export default [
  publicSite,
  ...accounts,
  dashboard,
  admin,
  ...api,
  route("newsletter", "routes/newsletter/subscribe.tsx"),
  route("newsletter/unsubscribe", "routes/newsletter/unsubscribe.tsx"),
  route("webhooks/intel/:sourceId/:token?", "routes/webhooks/intel.ts"),
  route("dashboard/portfolio-data/export.csv", "routes/dashboard/imports/export.ts"),
  route("dashboard/portfolio-data/import/exemple.csv", "routes/dashboard/imports/sample.ts"),
  route("dashboard/portfolio-data/import/progress", "routes/dashboard/imports/progress.ts"),
  route("referral", "routes/referral/route.ts"),
  route("amounts", "routes/amounts.ts"),
  route("dashboard/settings/export.json", "routes/dashboard/settings/export.ts"),
  route("sidebar", "routes/sidebar.ts"),
  route("performance/export.tsv", "routes/public/performance/export.ts"),
  route("sitemap.xml", "routes/public/sitemap.ts"),
  route("robots.txt", "routes/public/robots.ts"),
  route("live/prices", "routes/live-prices.ts"),
  route("healthz", "routes/healthz.ts"),
  route("dev/mailbox", "routes/mailbox/page.tsx"),
  route("dev/mailbox.json", "routes/mailbox/json.ts"),
  route("*", "routes/errors/not-found.tsx"),
] satisfies RouteConfig;
